package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.chronicle.ChronicleTable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.openhft.chronicle.map.ChronicleMap;
import net.openhft.chronicle.map.ChronicleMapBuilder;
import net.openhft.chronicle.values.Values;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The build runs this in a JVM of its own, which has Chronicle's flags. */
@EnabledIfSystemProperty(named = "chronicle.flags", matches = "true")
class ChronicleTableTest extends OpenSession {
    private static final int STEADY_KEYS = 5000;

    private record Quote(String key, double bidPrice, LocalDate day) implements Serializable {}

    private static final class Stock extends SelfDescribingMarshallable {
        int onHand;
        String place;
        List<String> notes = new ArrayList<>();
    }

    @Test
    void aMapInMemoryIsReadWhileAnotherThreadWrites() throws Exception {
        try (ChronicleMap<Long, Balance> map = balances().create()) {
            database.registerTable("balances", ChronicleTable.of(map));
            readWhileWriting(map);
        }
    }

    @Test
    void aPersistedMapIsReadThroughItsFileWhileAnotherThreadWrites(@TempDir Path directory) throws Exception {
        Path file = directory.resolve("balances.dat");
        try (ChronicleMap<Long, Balance> map = balances().createPersistedTo(file.toFile());
                ChronicleTable table = ChronicleTable.open(file, Long.class, Balance.class)) {
            database.registerTable("balances", table);
            readWhileWriting(map);
            assertThrows(IllegalArgumentException.class, () -> ChronicleTable.open(file, String.class, Balance.class));
        }
        assertFails("38000", "table \"balances\"", () -> number("SELECT count(*) FROM balances"));
        assertThrows(IOException.class, () -> ChronicleTable.open(directory.resolve("absent"), Long.class, Long.class));
    }

    @Test
    void equalityAndListsOfKeysAreLookUps() throws SQLException {
        try (ChronicleMap<String, Integer> map = ChronicleMapBuilder.of(String.class, Integer.class)
                .averageKey("k1000")
                .entries(3000)
                .create()) {
            IntStream.range(0, 3000).forEach(n -> map.put("k" + n, n));
            database.registerTable("m", ChronicleTable.of(map));
            assertEquals(7, number("SELECT value FROM m WHERE key = ?", "k7"));
            assertEquals(9, number("SELECT sum(value) FROM m WHERE key IN (?, ?, ?, 'absent')", "k4", "k5", "k4"));
            assertEquals(3000, number("SELECT count(*) FROM m WHERE key = ANY (?)", (Object)
                    map.keySet().toArray(new String[0])));
            String analysis = String.join("\n", texts("EXPLAIN ANALYZE SELECT * FROM m WHERE key IN ('k1', 'k2')"));
            assertContains("Source Cond", analysis);
            assertFalse(analysis.matches("(?s).*Rows Removed by Filter: [1-9].*"), analysis);
            session.execute("CREATE TABLE wanted AS SELECT 'k' || n AS name FROM generate_series(1, 4) n");
            assertEquals(10, number("SELECT sum(value) FROM wanted JOIN m ON key = name"));
        }
    }

    @Test
    void componentsAndFieldsBecomeColumns() throws SQLException {
        Quote quote = new Quote("own", 1.5, LocalDate.EPOCH);
        Stock stock = new Stock();
        stock.onHand = 3;
        try (ChronicleMap<CharSequence, Quote> quotes = ChronicleMapBuilder.of(CharSequence.class, Quote.class)
                        .averageKey("ABC")
                        .averageValue(quote)
                        .entries(10)
                        .create();
                ChronicleMap<Integer, Stock> stocks = ChronicleMapBuilder.of(Integer.class, Stock.class)
                        .averageValue(stock)
                        .entries(10)
                        .create()) {
            quotes.put("ABC", quote);
            stocks.put(1, stock);
            database.registerTable("quotes", ChronicleTable.of(quotes));
            database.registerTable("stocks", ChronicleTable.of(stocks));
            assertEquals(
                    List.of("{\"key\":\"ABC\",\"value_key\":\"own\",\"bid_price\":1.5,\"day\":\"1970-01-01\"}"),
                    texts("SELECT row_to_json(q) FROM quotes q WHERE key = 'ABC'"));
            assertEquals(
                    List.of("{\"key\":1,\"on_hand\":3,\"place\":null}"), texts("SELECT row_to_json(s) FROM stocks s"));
        }
    }

    private static ChronicleMapBuilder<Long, Balance> balances() {
        return ChronicleMapBuilder.of(Long.class, Balance.class)
                .entries(4 * STEADY_KEYS)
                .actualSegments(16);
    }

    /** Each value that is written balances, so a torn entry shows. Negative keys come and go, and the others stay. */
    private void readWhileWriting(ChronicleMap<Long, Balance> map) throws Exception {
        for (long key = 0; key < STEADY_KEYS; key++) {
            map.put(key, balance(key));
        }
        AtomicBoolean reading = new AtomicBoolean(true);
        AtomicLong writes = new AtomicLong();
        CompletableFuture<Void> writer = CompletableFuture.runAsync(
                () -> {
                    while (reading.get()) {
                        long turn = writes.incrementAndGet();
                        map.put(turn % STEADY_KEYS, balance(turn));
                        map.put(-1 - turn % 1000, balance(turn));
                        map.remove(-1 - (turn + 500) % 1000);
                    }
                },
                task -> new Thread(task).start());
        try {
            assertContains("Parallel Foreign Scan", plan("SELECT sum(debit) FROM balances"));
            for (int round = 0; round < 10 || (writes.get() < STEADY_KEYS && !writer.isDone()); round++) {
                assertEquals(List.of("5000 5000 0"), texts("""
                                SELECT concat_ws(' ', count(*) FILTER (WHERE key >= 0), count(DISTINCT key) FILTER (WHERE key >= 0),
                                    count(*) FILTER (WHERE debit <> -credit_total)) FROM balances"""));
                assertEquals(
                        0,
                        number("SELECT debit + credit_total FROM balances WHERE key = ?", writes.get() % STEADY_KEYS));
            }
        } finally {
            reading.set(false);
            writer.get();
        }
    }

    private static Balance balance(long amount) {
        Balance balance = Values.newHeapInstance(Balance.class);
        balance.setDebit(amount);
        balance.setCreditTotal(-amount);
        return balance;
    }
}
