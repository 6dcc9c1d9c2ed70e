package io.skein.exec.replication.apply;

import static io.skein.exec.replication.apply.Pgoutput.UNCHANGED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.apply.ApplyFailure.Kind;
import io.skein.exec.replication.apply.Pgoutput.Table;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A change that cannot be applied, or a message that makes no sense, stops the stream and loses nothing. */
@Timeout(60)
class FailureTest {
    private static final String SCHEMA = "CREATE TABLE item (id smallint PRIMARY KEY, note text NOT NULL)";
    private static final Table ITEM = Table.of("item", "*id", "note");

    private final Pgoutput stream = new Pgoutput();

    record Fault(Consumer<Pgoutput> change, SqlState state, Kind kind, String key) {}

    static Stream<Fault> faults() {
        return Stream.of(
                new Fault(out -> out.insert(ITEM, 7, "again"), SqlState.UNIQUE_VIOLATION, Kind.DIVERGED, "(id)=(7)"),
                new Fault(out -> out.insert(ITEM, 900, null), SqlState.NOT_NULL_VIOLATION, Kind.OTHER, "(id)=(900)"),
                new Fault(
                        out -> out.insert(ITEM, 99_999, "n"),
                        SqlState.NUMERIC_VALUE_OUT_OF_RANGE,
                        Kind.OTHER,
                        "(id)=(99999)"),
                new Fault(
                        out -> out.insert(ITEM, 900, UNCHANGED),
                        SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE,
                        Kind.DIVERGED,
                        "(id)=(900)"),
                new Fault(out -> out.update(ITEM, 900, "n"), SqlState.NO_DATA, Kind.DIVERGED, "(id)=(900)"),
                new Fault(out -> out.delete(ITEM, 900, null), SqlState.NO_DATA, Kind.DIVERGED, "(id)=(900)"),
                new Fault(
                        out -> IntStream.range(0, 20_000).forEach(i -> out.insert(ITEM, i == 5000 ? 7 : 1000 + i, "n")),
                        SqlState.UNIQUE_VIOLATION,
                        Kind.DIVERGED,
                        "(id)=(7)"),
                new Fault(
                        out -> IntStream.range(0, 20_000).forEach(i -> out.insert(ITEM, 1000 + i % 19_999, "n")),
                        SqlState.UNIQUE_VIOLATION,
                        Kind.DIVERGED,
                        "(id)=(1000)"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void applyStopsJustBeforeTheTransactionAtFaultUntilThatIsSkipped(Fault fault) throws SQLException {
        stream.begin().describe(ITEM).commit();
        IntStream.range(0, 100)
                .forEach(id -> stream.begin().insert(ITEM, id, "n").commit());
        fault.change.accept(stream.begin().insert(ITEM, -1, "lost"));
        long atFault = stream.insert(ITEM, -2, "lost").commit().commitLsn();
        IntStream.range(100, 200)
                .forEach(id -> stream.begin().insert(ITEM, id, "n").commit());
        List<byte[]> messages = stream.take();

        try (Replica replica = Replica.inMemory().execute(SCHEMA)) {
            ApplyFailure failure = replica.failureOf(messages);
            assertEquals(fault.state, failure.error().state(), failure.error().message());
            assertEquals(
                    List.of("item", fault.key, atFault, fault.kind),
                    List.of(failure.table(), failure.key(), failure.commitLsn(), failure.kind()));
            assertEquals(List.of("100,0,99"), replica.rows("SELECT count(*), min(id), max(id) FROM item"));

            replica.skip(atFault);
            assertEquals(null, replica.failureOf(messages));
            assertEquals(List.of("200,0,199"), replica.rows("SELECT count(*), min(id), max(id) FROM item"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 999, 2000, 16_999})
    void aDuplicateIsFoundAmongStretchesOfKeysThatAlternate(int duplicate) throws SQLException {
        stream.begin().describe(ITEM);
        IntStream.range(0, 18_000).filter(id -> id / 1000 % 2 == 0).forEach(id -> stream.insert(ITEM, id, "even"));
        stream.commit().begin();
        IntStream.range(-1000, 18_000)
                .filter(id -> id < 0 || id / 1000 % 2 == 1 || id == duplicate)
                .forEach(id -> stream.insert(ITEM, id, "odd"));
        try (Replica replica = Replica.inMemory().execute(SCHEMA)) {
            assertEquals(
                    "(id)=(" + duplicate + ")",
                    replica.failureOf(stream.commit().take()).key());
        }
    }

    @Test
    void anUpdateToATakenKeyShowsThatAPartitionedTableHasDiverged() throws SQLException {
        stream.begin().describe(ITEM).insert(ITEM, 1, "a").insert(ITEM, 2, "b").commit();
        stream.begin().updateFrom(ITEM, List.of(1, "a"), List.of(2, "a")).commit();
        try (Replica replica = Replica.inMemory()
                .execute(SCHEMA + " PARTITION BY RANGE (id)")
                .execute("CREATE TABLE every_item PARTITION OF item DEFAULT")) {
            ApplyFailure failure = replica.failureOf(stream.take());
            assertEquals(SqlState.UNIQUE_VIOLATION, failure.error().state());
            assertEquals(Kind.DIVERGED, failure.kind());
        }
    }

    @Test
    void aValueThatDoesNotFitIsHarmlessIfItIsRolledBack() throws SQLException {
        try (Replica replica = Replica.inMemory().execute(SCHEMA)) {
            stream.startBlock(5, true)
                    .describe(ITEM)
                    .insert(ITEM, 1, "a")
                    .within(6)
                    .insert(ITEM, "one", "b")
                    .stopBlock();
            replica.apply(stream.abort(5, 6).commitStream(5));
            assertEquals(List.of("1,a"), replica.rows("SELECT * FROM item"));
        }
    }

    @Test
    void aTruncatedMessageIsAProtocolViolation() throws SQLException {
        List<byte[]> messages = new ArrayList<>(
                stream.begin().describe(ITEM).insert(ITEM, 1, "abc").commit().take());
        messages.set(2, Arrays.copyOf(messages.get(2), messages.get(2).length - 1));
        try (Replica replica = Replica.inMemory().execute(SCHEMA)) {
            SqlError error = replica.failureOf(messages).error();
            assertEquals(SqlState.PROTOCOL_VIOLATION, error.state());
            assertEquals(
                    "invalid logical replication message 'I' of 21 bytes: a field runs past its end", error.message());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ON", "PARALLEL"})
    void damagedStreamsFailWithAClearErrorAndLeakNothing(Subscription.Streaming mode) throws SQLException {
        List<byte[]> sound = new History(1, true).stream.take().subList(0, 400);
        for (int seed = 0; seed < Integer.getInteger("seeds", 60); seed++) {
            try (Replica replica =
                    Replica.inMemory("threads=2&memory_limit=8MB", mode).execute(History.SCHEMA)) {
                ApplyFailure failure = replica.failureOf(damaged(sound, new Random(seed)));
                if (failure != null) {
                    assertNotEquals(SqlState.INTERNAL_ERROR, failure.error().state(), seed + ": " + failure);
                }
                assertEquals(0, replica.instance().budget().used());
            }
        }
    }

    private static List<byte[]> damaged(List<byte[]> sound, Random random) {
        List<byte[]> messages = new ArrayList<>(sound);
        int at = random.nextInt(messages.size());
        byte[] message = messages.get(at).clone();
        switch (random.nextInt(6)) {
            case 0 -> messages.remove(at);
            case 1 -> messages.add(random.nextInt(messages.size()), message);
            case 2 -> messages.set(at, Arrays.copyOf(message, random.nextInt(message.length + 4)));
            default -> {
                message[random.nextInt(message.length)] = (byte) random.nextInt(256);
                messages.set(at, message);
            }
        }
        return messages;
    }
}
