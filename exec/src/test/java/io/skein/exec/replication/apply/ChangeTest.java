package io.skein.exec.replication.apply;

import static io.skein.exec.replication.apply.Pgoutput.UNCHANGED;
import static io.skein.exec.replication.apply.Pgoutput.row;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.Subscription;
import io.skein.exec.replication.apply.Pgoutput.Table;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What single changes mean, when the local table is not quite the publisher's or does not stay the same. */
@Timeout(60)
class ChangeTest {
    private static final Table ITEM = Table.of("item", "*id", "note");
    private static final int MANY = 20_000;

    private final Pgoutput stream = new Pgoutput();
    private Replica replica;

    @BeforeEach
    void open() throws SQLException {
        replica = Replica.inMemory().execute("CREATE TABLE item (id int PRIMARY KEY, note text)");
    }

    @AfterEach
    void close() throws SQLException {
        replica.close();
    }

    @Test
    void columnsAreMatchedByNameAndLocalOnesKeepTheirValues() throws SQLException {
        replica.execute("CREATE TABLE own (mine int DEFAULT 5, note text, absent text, id int PRIMARY KEY);"
                + "INSERT INTO own VALUES (9, 'old', 'kept', 1)");
        Table own = Table.of("own", "*id", "note");
        replica.apply(stream.begin()
                .describe(own)
                .update(own, 1, "new")
                .insert(own, 2, "two")
                .commit());
        assertEquals(List.of("9,new,kept,1", "5,two,null,2"), replica.rows("SELECT * FROM own ORDER BY id"));
    }

    @Test
    void aTableThatIsNotSubscribedIsLeftOut() {
        Table other = Table.of("other", "*id");
        stream.begin().describe(other).describe(ITEM).insert(ITEM, 1, "a").truncate(other, ITEM);
        replica.apply(stream.insert(other, 1).insert(ITEM, 2, "b").commit());
        assertEquals(List.of("2,b"), replica.rows("SELECT * FROM item"));
    }

    @Test
    void aValueLargerThanTheRingArrivesWholeAndSurvivesAChangeOfKey() {
        stream.begin().describe(ITEM).insert(ITEM, 1, "ab".repeat(3_000_000)).commit();
        replica.apply(
                stream.begin().updateFrom(ITEM, row(1, null), row(2, UNCHANGED)).commit());
        assertEquals(List.of("2,t"), replica.rows("SELECT id, note = repeat('ab', 3000000) FROM item"));
    }

    @Test
    void aFullIdentityNamesOneOfTheEqualRows() throws SQLException {
        replica.execute("CREATE TABLE twins (a float8, b numeric, c json); CREATE INDEX ON twins (a)");
        Table twins = Table.of("twins", "*a", "*b", "*c");
        stream.begin().describe(twins).insert(twins, "NaN", 2, "{}");
        IntStream.range(0, 3).forEach(i -> stream.insert(twins, "NaN", null, "{}"));
        stream.commit().begin().delete(twins, "NaN", null, "{}");
        replica.apply(stream.updateFrom(twins, row("NaN", null, "{}"), row(1, "1.50", UNCHANGED))
                .commit());
        assertEquals(
                List.of("1,1.50,{}", "NaN,2,{}", "NaN,null,{}"), replica.rows("SELECT * FROM twins ORDER BY a, b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "CREATE INDEX ON twins (n)"})
    void aFullIdentityTellsEqualValuesApart(String index) throws SQLException {
        replica.execute("CREATE TABLE twins (n numeric);" + index);
        Table twins = Table.of("twins", "*n");
        replica.apply(stream.begin().describe(twins).insert(twins, "1.0").commit());
        replica.apply(stream.begin()
                .describe(twins)
                .insert(twins, "1.00")
                .delete(twins, "1.00")
                .commit());
        assertEquals(List.of("1.0"), replica.rows("SELECT * FROM twins"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9000, 65_536, 70_000, 139_999})
    void aRollbackMayEndAnywhereAmongSealedRows(int kept) {
        stream.startBlock(5, true).describe(ITEM);
        IntStream.range(0, 140_000)
                .forEach(id -> stream.within(id < kept ? 5 : 6).insert(ITEM, id, "n"));
        stream.update(ITEM, 0, "undone")
                .stopBlock()
                .abort(5, 6)
                .startBlock(5, false)
                .describe(ITEM);
        IntStream.range(kept, kept + 9000).forEach(id -> stream.insert(ITEM, id, "n"));
        replica.apply(stream.stopBlock().commitStream(5));
        int rows = kept + 9000;
        assertEquals(
                List.of(rows + "," + (rows - 1) + ",n"), replica.rows("SELECT count(*), max(id), max(note) FROM item"));
        assertEquals(List.of(kept + ",n"), replica.rows("SELECT * FROM item WHERE id = " + kept));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"CREATE INDEX ON item (note)", "ALTER TABLE item ALTER note TYPE bigint USING note::bigint"})
    void theTableMayBeAlteredBetweenDecodingAndInstalling(String alteration) throws SQLException {
        try (Replica serial = Replica.inMemory("threads=1", Subscription.Streaming.PARALLEL)
                        .execute("CREATE TABLE item (id int PRIMARY KEY, note text)");
                ApplyContext context = serial.newContext()) {
            ApplyWorkers crew = new ApplyWorkers(context, () -> {}, () -> {});
            Installer installer = new Installer(context);
            Dealer dealer = new Dealer(context, serial.placements(), crew, installer, () -> {});
            stream.begin().describe(ITEM);
            IntStream.range(0, MANY).forEach(id -> stream.insert(ITEM, id, id + 1));
            stream.update(ITEM, 3, -3).commit().take().forEach(message -> dealer.accept(message, 0, message.length));
            while (crew.workers().get(0).finished() == 0) {
                crew.workers().get(0).work(100);
            }
            serial.execute(alteration);
            installer.installReady();
            assertEquals(
                    List.of("3", "776"), serial.rows("SELECT id FROM item WHERE note IN ('-3', '777') ORDER BY id"));
        }
    }

    @Test
    void aRepeatableReadOutlivesTruncation() throws SQLException {
        replica.apply(stream.begin().describe(ITEM).insert(ITEM, 1, "old").commit());
        try (Connection reader = replica.connect()) {
            Replica.execute(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1 FROM item");
            replica.apply(stream.begin()
                    .describe(ITEM)
                    .truncate(ITEM)
                    .insert(ITEM, 2, "new")
                    .commit());
            assertEquals(List.of("1,old"), Replica.rows(reader, "SELECT id, note FROM item"));
            assertEquals(List.of("old"), Replica.rows(reader, "SELECT note FROM item WHERE id = 1"));
            Replica.execute(reader, "COMMIT");
            assertEquals(List.of("2,new"), Replica.rows(reader, "SELECT * FROM item"));
        }
    }

    @Test
    void noQueryFailsWhileTablesAreTruncated() throws SQLException {
        replica.apply(stream.begin().describe(ITEM).insert(ITEM, 1, "a").commit());
        try (Applier applier = replica.newApplier()) {
            CompletableFuture<Void> applying = CompletableFuture.runAsync(() -> {
                for (int round = 0; round < 150; round++) {
                    Replica.apply(
                            applier,
                            stream.begin()
                                    .describe(ITEM)
                                    .truncate(ITEM)
                                    .insert(ITEM, 1, "a")
                                    .commit());
                }
            });
            while (!applying.isDone()) {
                assertEquals(List.of("1"), replica.rows("SELECT count(*) FROM item WHERE id = 1"));
            }
            applying.join();
        }
    }

    @Test
    void applyWaitsForLocalDdlAndNeverDeadlocksWithIt() throws SQLException {
        replica.execute("CREATE TABLE second (id int)");
        Table second = Table.of("second", "*id");
        stream.begin()
                .describe(ITEM)
                .describe(second)
                .insert(ITEM, 1, "a")
                .insert(second, 1)
                .commit();
        try (Applier applier = replica.newApplier()) {
            replica.execute("BEGIN; CREATE INDEX ON second (id)");
            stream.take().forEach(message -> applier.accept(message, 0, message.length));
            while (Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> thread.getName().equals("skein-installer-test")
                            && thread.getState() == Thread.State.TIMED_WAITING)) {
                Thread.yield();
            }
            replica.execute("CREATE INDEX ON item (note); COMMIT");
            Replica.apply(applier, stream);
        }
        assertEquals(
                List.of("1,1"),
                replica.rows("SELECT * FROM second JOIN (SELECT id FROM item WHERE note = 'a') i ON true"));
    }
}
