package io.skein.exec.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.setting.Settings;
import io.skein.core.storage.durable.Disk;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.client.Databases;
import io.skein.exec.command.Preparer;
import io.skein.exec.database.DatabaseOptions;
import io.skein.exec.database.Instance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the disk does, a database opens with every commit that was acknowledged, and with no part of another. */
@Timeout(120)
class DiskFaultTest {
    /** Warnings about the faults that these tests cause would bury real ones. */
    private static final Logger WARNINGS = Logger.getLogger("io.skein.core");

    private static final String STATE = "SELECT count(*) || '/' || coalesce(sum(id * length(v)), 0) FROM t";
    private static final String BY_INDEX = "SELECT count(*) FROM t WHERE id IN (1, 2, 3, 100, 5000, 9000)";
    private static final List<String> HISTORY = List.of(
            "CREATE TABLE t (id int PRIMARY KEY, v text)",
            "INSERT INTO t VALUES (1, 'one'), (2, 'two')",
            "INSERT INTO t SELECT i, 'v' || i FROM generate_series(100, 5000) g(i)",
            "CHECKPOINT",
            "UPDATE t SET v = repeat('x', 2000), id = 3 WHERE id = 2",
            "CREATE INDEX ON t (v)",
            "DELETE FROM t WHERE id BETWEEN 100 AND 4000",
            "CHECKPOINT",
            "TRUNCATE t",
            "INSERT INTO t VALUES (9000, 'last')",
            "CHECKPOINT");

    @TempDir
    Path scratch;

    private int directories;

    @BeforeEach
    void silenceWarnings() {
        WARNINGS.setLevel(Level.OFF);
    }

    @AfterEach
    void restoreWarnings() {
        WARNINGS.setLevel(null);
    }

    @Test
    void powerMayFailAtAnyStepAndAgainDuringRecovery() throws IOException {
        List<String> states = statesOfHistory();
        Random random = new Random(1);
        Map<Path, Integer> acknowledgedAt = new LinkedHashMap<>();
        AtomicInteger acknowledged = new AtomicInteger();
        Path home = directory();
        FaultyDisk disk = new FaultyDisk(home);
        disk.inject((operation, name) -> acknowledgedAt.put(disk.losePower(directory(), random), acknowledged.get()));
        try (SqlSession session = open(home, disk)) {
            for (String statement : HISTORY) {
                run(session, statement);
                acknowledged.incrementAndGet();
            }
        }
        assertTrue(acknowledgedAt.size() > 50);
        for (Map.Entry<Path, Integer> crash : acknowledgedAt.entrySet()) {
            List<String> allowed = states.subList(crash.getValue(), Math.min(crash.getValue() + 2, states.size()));
            List<Path> interrupted = new ArrayList<>();
            FaultyDisk recovering = new FaultyDisk(crash.getKey());
            recovering.inject((operation, name) -> {
                if (random.nextInt(8) == 0) {
                    interrupted.add(recovering.losePower(directory(), random));
                }
            });
            assertOneOf(allowed, crash.getKey(), recovering);
            for (Path again : interrupted) {
                assertOneOf(allowed, again, new FaultyDisk(again));
            }
        }
    }

    @Test
    void anyOperationMayFailOnceWithoutLosingAnEarlierCommit() throws IOException {
        List<String> states = statesOfHistory();
        boolean struck = true;
        for (int victim = 0; struck; victim++) {
            Path home = directory();
            FaultyDisk disk = new FaultyDisk(home);
            AtomicInteger countdown = new AtomicInteger(victim);
            disk.inject((operation, name) -> {
                if (countdown.getAndDecrement() == 0) {
                    throw new IOException("Input/output error");
                }
            });
            int done = 0;
            try (SqlSession session = open(home, disk)) {
                for (; done < HISTORY.size(); done++) {
                    run(session, HISTORY.get(done));
                }
            } catch (SqlError failure) {
                assertEquals(SqlState.IO_ERROR, failure.state(), failure::toString);
            }
            struck = countdown.get() < 0;
            assertOneOf(List.of(states.get(done)), home, new FaultyDisk(home));
        }
    }

    /** The twin changes its rows one by one, because it returns them. */
    @Test
    void changesByColumnSurviveCompactionCheckpointsAndPowerFailures() throws IOException {
        String digest = "SELECT concat_ws('/', count(*), sum(id * v), sum(id * length(s))) FROM t";
        Random random = new Random(1);
        Path home = directory();
        try (SqlSession twin = Databases.connect("mem:", Map.of())) {
            for (int life = 0; life < 6; life++) {
                FaultyDisk disk = new FaultyDisk(home);
                try (SqlSession session = open(home, disk)) {
                    for (String statement : changesByColumn(life, random)) {
                        run(session, statement);
                        run(twin, statement + (statement.matches("(UPDATE|DELETE).*") ? " RETURNING 1" : ""));
                        if (random.nextBoolean()) {
                            session.instance().database().compact();
                        }
                    }
                    home = disk.losePower(directory(), random);
                }
                try (SqlSession recovered = open(home, new FaultyDisk(home))) {
                    assertEquals(run(twin, digest), run(recovered, digest));
                }
            }
        }
    }

    @Test
    void aFullDiskFailsTheCommitAndTheDatabaseGoesOnOnceThereIsRoom() throws IOException {
        Path home = directory();
        FaultyDisk disk = new FaultyDisk(home);
        try (SqlSession session = open(home, disk)) {
            run(session, HISTORY.get(0));
            run(session, "INSERT INTO t VALUES (1, 'kept')");
            disk.inject((operation, name) -> {
                if (operation.equals("write")) {
                    throw new IOException("No space left on device");
                }
            });
            SqlError full = assertThrows(SqlError.class, () -> run(session, "INSERT INTO t VALUES (2, 'refused')"));
            assertEquals(SqlState.DISK_FULL, full.state());
            assertEquals("1/4", run(session, STATE));
            disk.inject((operation, name) -> {});
            run(session, "INSERT INTO t VALUES (2, 'again')");
            Path crashed = disk.losePower(directory(), new Random(1));
            assertOneOf(List.of("2/14 2"), crashed, new FaultyDisk(crashed));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyASynchronousCommitWaitsForTheDisk(boolean synchronous) throws IOException {
        Path home = directory();
        FaultyDisk disk = new FaultyDisk(home);
        Thread caller = Thread.currentThread();
        try (SqlSession session = open(home, disk)) {
            run(session, HISTORY.get(0));
            run(session, "SET synchronous_commit = " + synchronous);
            CompletableFuture<Thread> syncer = new CompletableFuture<>();
            disk.inject((operation, name) -> {
                if (operation.equals("sync")) {
                    syncer.complete(Thread.currentThread());
                }
            });
            run(session, HISTORY.get(1));
            assertEquals(synchronous, syncer.join() == caller);
        }
    }

    @Test
    void commitsShareASyncAndAreInvisibleUntilItEnds() throws Exception {
        Path home = directory();
        FaultyDisk disk = new FaultyDisk(home);
        try (SqlSession session = open(home, disk)) {
            run(session, HISTORY.get(0));
            int writers = 8;
            CountDownLatch logged = new CountDownLatch(writers);
            CompletableFuture<Void> diskAnswers = new CompletableFuture<>();
            disk.inject((operation, name) -> {
                if (operation.equals("write")) {
                    logged.countDown();
                } else if (operation.equals("sync")) {
                    diskAnswers.join();
                }
            });
            int syncsBefore = disk.syncs();
            List<Thread> threads = IntStream.range(0, writers)
                    .mapToObj(id -> new Thread(() -> {
                        try (SqlSession writer = new SqlSession(session.instance(), Settings.DEFAULTS, () -> {})) {
                            run(writer, "INSERT INTO t VALUES (" + id + ", 'v')");
                        }
                    }))
                    .toList();
            threads.forEach(Thread::start);
            logged.await();
            String meanwhile = run(session, STATE);
            diskAnswers.complete(null);
            for (Thread thread : threads) {
                thread.join();
            }
            assertEquals("0/0", meanwhile);
            assertEquals("8/28", run(session, STATE));
            assertTrue(disk.syncs() - syncsBefore <= 3);
        }
    }

    @Test
    void aNewDatabaseSyncsTheNameOfItsDirectory() {
        Path home = directory();
        FaultyDisk disk = new FaultyDisk(home);
        List<String> operations = new ArrayList<>();
        disk.inject((operation, name) -> operations.add(operation));
        open(home, disk).close();
        assertTrue(operations.contains("syncOwnName"));
    }

    private static List<String> changesByColumn(int life, Random random) {
        List<String> statements = new ArrayList<>(List.of(
                "CREATE TABLE IF NOT EXISTS t (id bigint, v int, s text)",
                "BEGIN",
                "INSERT INTO t SELECT i * 6 + %d, 0, md5(i::text) FROM generate_series(1, 40000) g(i)"
                        .formatted(life)));
        for (int step = 0; step < 10; step++) {
            String some = " WHERE id / 6 % " + (2 + random.nextInt(12)) + " = 1";
            statements.add(
                    switch (random.nextInt(6)) {
                        case 0 -> "UPDATE t SET v = v + 1";
                        case 1 -> "UPDATE t SET v = -v, s = nullif(s || v, s || 2)" + some;
                        case 2 -> "UPDATE t SET v = 9 WHERE id % 997 = " + step;
                        case 3 -> "DELETE FROM t" + some;
                        case 4 -> "DELETE FROM t WHERE id % 6 = " + random.nextInt(12);
                        default -> step > 2 ? "CHECKPOINT" : "UPDATE t SET s = 'x'" + some;
                    });
            if (step == 2) {
                statements.add("COMMIT");
            }
        }
        return statements;
    }

    /** The state before the first statement, and after each. */
    private List<String> statesOfHistory() {
        try (SqlSession session = Databases.connect("mem:", Map.of())) {
            List<String> states = new ArrayList<>(List.of(state(session)));
            for (String statement : HISTORY) {
                run(session, statement);
                states.add(state(session));
            }
            return states;
        }
    }

    private static void assertOneOf(List<String> allowed, Path home, Disk disk) {
        try (SqlSession session = open(home, disk)) {
            String state = state(session);
            assertTrue(allowed.contains(state), () -> state + " is not one of " + allowed);
        }
    }

    private static String state(SqlSession session) {
        return session.catalog().relations().isEmpty() ? "empty" : run(session, STATE) + " " + run(session, BY_INDEX);
    }

    private synchronized Path directory() {
        return scratch.resolve("database-" + directories++);
    }

    static SqlSession open(Path home, Disk disk) {
        Instance instance = new Instance(home, directory -> disk, DatabaseOptions.defaults());
        return new SqlSession(instance, Settings.DEFAULTS, () -> {
            assertEquals(0, instance.budget().held(), "bytes of working memory");
            instance.close();
            assertEquals(0, instance.database().budget().held(), "bytes of tables");
        });
    }

    /** The first value of the result, or nothing. */
    static String run(SqlSession session, String sql) {
        try (StatementResult result =
                new Preparer(session).prepare(sql, false).get(0).execute(new SqlType[0], new Object[0], 0)) {
            Batch rows = result.returnsRows() ? result.next() : Batch.END;
            return rows.hasRows() ? String.valueOf(rows.column(0).get(0)) : "";
        }
    }
}
