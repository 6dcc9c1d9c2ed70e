package io.skein.exec.replication.apply;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.Subscription.Streaming;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One thread plays the reader, the workers and the installer, in an order that a seed picks. */
@Timeout(120)
class InterleavingTest {
    private static final String ONE_THREAD_AND_SMALL_RINGS = "threads=1&memory_limit=2MB";

    private Random random;
    private ApplyWorkers crew;
    private Installer installer;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 18));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyCommitShowsAPrefixOfThePublishersCommits(long seed) throws SQLException {
        Streaming mode = seed % 3 == 2 ? Streaming.values()[(int) (seed / 3 % 2)] : Streaming.PARALLEL;
        History history = new History(seed, mode != Streaming.OFF);
        random = new Random(seed);
        try (Replica replica =
                Replica.inMemory(ONE_THREAD_AND_SMALL_RINGS, mode).execute(History.SCHEMA)) {
            replica.whenApplied = end -> assertEquals(List.of(history.digests.get(end)), replica.rows(History.DIGEST));
            List<byte[]> messages = history.stream.take();
            // A connection is lost midway, and the next one sends everything again.
            play(replica, messages.subList(0, random.nextInt(messages.size())), false);
            play(replica, messages, true);

            assertEquals(history.stream.endLsn(), installer.position());
            assertSameRows(history, replica);
            assertEquals(
                    history.digests.size(),
                    replica.counts.workers().stream()
                            .mapToLong(ApplyCounts.Worker::transactions)
                            .sum());
            assertEquals(0, replica.instance().budget().used());
        }
    }

    @ParameterizedTest
    @EnumSource
    void realThreadsArriveAtTheSameRows(Streaming mode) throws SQLException {
        History history = new History(100, mode != Streaming.OFF);
        try (Replica replica = Replica.inMemory("threads=4", mode).execute(History.SCHEMA)) {
            replica.apply(history.stream);
            assertSameRows(history, replica);
        }
    }

    @Test
    void thePoolGrowsForOpenTransactionsAndShrinksWhenIdle() throws SQLException {
        try (Replica replica = Replica.inMemory("threads=3", Streaming.PARALLEL);
                ApplyContext context = replica.newContext()) {
            Dealer dealer = connect(replica, context);
            assertEquals(2, running(replica));
            Pgoutput stream = new Pgoutput();
            IntStream.rangeClosed(1, 20)
                    .forEach(xid -> stream.startBlock(xid, true).stopBlock());
            stream.take().forEach(message -> dealer.accept(message, 0, message.length));
            dealer.flush(0);
            dealer.flush(ApplyWorkers.IDLE_NANOS);
            assertEquals(6, running(replica));

            IntStream.rangeClosed(1, 20).forEach(xid -> stream.abort(xid, xid));
            stream.take().forEach(message -> dealer.accept(message, 0, message.length));
            while (crew.workers().stream().mapToLong(ApplyWorker::finished).sum() < 20) {
                Thread.yield();
            }
            dealer.flush(2 * ApplyWorkers.IDLE_NANOS);
            assertEquals(6, running(replica));
            dealer.flush(3 * ApplyWorkers.IDLE_NANOS);
            assertEquals(2, running(replica));
        }
    }

    private void play(Replica replica, List<byte[]> messages, boolean toTheEnd) {
        try (ApplyContext context = replica.newContext()) {
            Dealer dealer = connect(replica, context);
            int eagerness = 1 + random.nextInt(200);
            for (byte[] message : messages) {
                dealer.accept(message, 0, message.length);
                if (random.nextInt(eagerness) == 0) {
                    runAnyone();
                }
                if (random.nextInt(5 * eagerness) == 0) {
                    dealer.flush(0);
                }
            }
            dealer.flush(0);
            while (toTheEnd && !dealer.isIdle()) {
                runAnyone();
            }
        }
    }

    private Dealer connect(Replica replica, ApplyContext context) {
        crew = new ApplyWorkers(context, this::runAnyone, () -> {});
        installer = new Installer(context);
        return new Dealer(context, replica.placements(), crew, installer, this::runAnyone);
    }

    private boolean runAnyone() {
        int chosen = random.nextInt(crew.workers().size() + 1);
        return chosen == 0
                ? installer.installReady()
                : crew.workers().get(chosen - 1).work(1 + random.nextInt(40));
    }

    private static long running(Replica replica) {
        return replica.counts.workers().stream()
                .filter(ApplyCounts.Worker::running)
                .count();
    }

    private static void assertSameRows(History history, Replica replica) {
        for (Pgoutput.Table table : History.TABLES) {
            assertEquals(
                    history.rowsOf(table),
                    replica.rows("SELECT * FROM " + table.name()).stream()
                            .sorted()
                            .toList());
        }
        List<String> byIndex =
                history.rowsOf(History.TABLES.get(0)).stream().limit(5).toList();
        for (String row : byIndex) {
            assertEquals(
                    List.of(row), replica.rows("SELECT * FROM keyed WHERE id = " + row.substring(0, row.indexOf(','))));
        }
    }
}
