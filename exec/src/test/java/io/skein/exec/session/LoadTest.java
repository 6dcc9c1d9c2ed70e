package io.skein.exec.session;

import static io.skein.exec.session.WatchedDatabase.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Connections that share a database neither starve nor break each other, and the last one takes the threads along. */
@Timeout(120)
class LoadTest {
    private static final int ROWS = 70_000;
    private static final String ENDLESS =
            "SELECT count(*) FROM t a, t b, t c WHERE (a.i + b.i + c.i) % 1000003 = a.i % 7";

    @TempDir
    Path temporary;

    @Test
    void aShortQueryEndsWhileLongOnesOccupyEveryThread() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "2", "256MB")) {
            Connection connection = load(database);
            List<FutureTask<String>> endless = new ArrayList<>();
            List<Connection> busy = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                Connection other = database.connect();
                run(other, WatchedDatabase.PARALLEL);
                busy.add(other);
                endless.add(start(() -> assertThrows(SQLException.class, () -> run(other, ENDLESS))
                        .getSQLState()));
            }
            while (database.memory().used() == 0) {
                Thread.sleep(1);
            }
            assertEquals(
                    "0,10000,1,10000", run(connection, "SELECT i % 7, count(*) FROM t GROUP BY 1 ORDER BY 1 LIMIT 2"));
            assertTrue(endless.stream().noneMatch(FutureTask::isDone));
            for (Connection other : busy) {
                other.close();
            }
            for (FutureTask<String> stopped : endless) {
                assertTrue(Set.of("57014", "08003").contains(stopped.get()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"DROP TABLE t", "TRUNCATE t", "UPDATE t SET s = 'new'; DELETE FROM t WHERE i % 2 = 0; VACUUM"})
    void aParallelScanKeepsItsRowsWhateverHappensToTheTable(String change, @TempDir Path home) throws Exception {
        try (WatchedDatabase database = new WatchedDatabase(home.toString(), temporary, Map.of("threads", "3"))) {
            ResultSet rows = load(database).createStatement().executeQuery("SELECT i, s FROM t");
            assertTrue(rows.next());
            Connection other = database.connect();
            for (String sql : (change + "; CHECKPOINT; CHECKPOINT").split(";", -1)) {
                run(other, sql);
            }
            int count = 1;
            for (; rows.next(); count++) {
                assertEquals("row " + rows.getInt(1), rows.getString(2));
            }
            assertEquals(ROWS, count);
        }
    }

    @Test
    void closingTheDatabaseDuringAScanEndsTheScanAndEveryThread(@TempDir Path home) throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        FutureTask<String> scan;
        List<Thread> started;
        try (WatchedDatabase database = new WatchedDatabase(home.toString(), temporary, Map.of("threads", "3"))) {
            Connection connection = load(database);
            run(connection, "SET synchronous_commit = off; UPDATE t SET s = 'new'");
            scan = start(() -> assertThrows(SQLException.class, () -> run(connection, ENDLESS))
                    .getSQLState());
            while (database.memory().used() == 0) {
                Thread.sleep(1);
            }
            started = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().startsWith("skein-") && !before.contains(thread))
                    .toList();
        }
        assertFalse(started.isEmpty());
        assertEquals(List.of(), started.stream().filter(Thread::isAlive).toList());
        assertEquals("57014", scan.get());
    }

    @Test
    void planningHonoursTheTimeOutAndCancellation() throws Exception {
        String joins = IntStream.range(0, 900)
                .mapToObj(i -> " JOIN t t" + i + " ON t" + i + ".i = t.i")
                .collect(Collectors.joining("", "EXPLAIN SELECT 1 FROM t", ""));
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "1", "64MB")) {
            Connection connection = load(database);
            Thread.currentThread().interrupt();
            assertEquals(
                    "57014",
                    assertThrows(SQLException.class, () -> run(connection, joins))
                            .getSQLState());
            assertTrue(Thread.interrupted());
            run(connection, "SET statement_timeout = 20");
            assertEquals(
                    "57014",
                    assertThrows(SQLException.class, () -> run(connection, joins))
                            .getSQLState());
        }
    }

    /** Each would spend many minutes within one batch. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT max(factorial(32000 + i % 9)) FROM t",
                "SELECT translate(repeat('é', 3000000), repeat('ü', 3000000), '')",
                "SELECT btrim(repeat('é', 3000000), repeat('ü', 3000000) || 'é')",
                "SELECT array_agg(i) && array_agg(-i) FROM generate_series(1, 600000) i",
                "SELECT jsonb_agg(i) @> jsonb_agg(i) FROM generate_series(1, 300000) i"
            })
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSlowFunctionHonoursTheTimeOut(String sql) throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "1", "64MB")) {
            Connection connection = load(database);
            run(connection, "SET statement_timeout = 500");
            assertEquals(
                    "57014",
                    assertThrows(SQLException.class, () -> run(connection, sql)).getSQLState());
        }
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void whatWouldTakeQuadraticTimeToReadIsRefusedAtOnce() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "1", "64MB")) {
            Connection connection = database.connect();
            String nested = "SELECT " + "(".repeat(300_000) + "1" + ")".repeat(300_000);
            String digits = "SELECT repeat('9', 9000000)::numeric";
            assertEquals(
                    "54001",
                    assertThrows(SQLException.class, () -> run(connection, nested))
                            .getSQLState());
            assertEquals(
                    "22003",
                    assertThrows(SQLException.class, () -> run(connection, digits))
                            .getSQLState());
            assertEquals("7", run(connection, "SELECT (repeat('0', 200000) || '7')::numeric"));
        }
    }

    private static Connection load(WatchedDatabase database) throws SQLException {
        Connection connection = database.connect();
        run(connection, "CREATE TABLE t AS SELECT i, 'row ' || i AS s FROM generate_series(1, " + ROWS + ") i");
        run(connection, WatchedDatabase.PARALLEL);
        return connection;
    }

    private static FutureTask<String> start(Callable<String> work) {
        FutureTask<String> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }
}
