package io.skein.exec.session;

import static io.skein.exec.session.WatchedDatabase.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.memory.MemoryAccount;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** However little memory is left, statements give their answers, and the limits hold. */
@Timeout(300)
class ScarceMemoryTest {
    @TempDir
    Path temporary;

    @Test
    void everyOperatorWorksWhenOthersHoldAllTheMemory() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "2", "2MB")) {
            Connection connection = database.connect();
            run(connection, Corpus.TABLES + ";" + WatchedDatabase.PARALLEL);
            connection.setAutoCommit(false);
            MemoryAccount others = database.memory().openAccount();
            for (String sql : Corpus.all()) {
                String answer = run(connection, sql);
                connection.rollback();
                others.reserve(database.memory().limit());
                assertEquals(answer, run(connection, sql), sql);
                connection.rollback();
                others.clear();
                database.assertNothingIsLeft();
            }
        }
    }

    @Test
    void rowsLargerThanTheSmallestLimitAreSortedGroupedAndJoined() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "2", "1MB")) {
            Connection connection = database.connect();
            run(connection, "CREATE TABLE t AS SELECT i, repeat(i::text, 1200000) AS s FROM generate_series(1, 4) i");
            assertEquals("4,3,2,1", run(connection, "SELECT i FROM t ORDER BY s DESC"));
            assertEquals("4", run(connection, "SELECT count(*) FROM (SELECT DISTINCT s FROM t) q"));
            assertEquals("10", run(connection, "SELECT sum(a.i) FROM t a JOIN t b USING (s)"));
            assertEquals("4800000", run(connection, "SELECT length(string_agg(s, '')) FROM t"));
        }
    }

    @Test
    void aRecursiveUnionRemembersMoreRowsThanFit() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "1", "1MB")) {
            String query = """
                    WITH RECURSIVE r(n, pad) AS (
                        SELECT i, repeat('x', 100) FROM generate_series(0, 9999) i
                        UNION SELECT (n + 10000) % 100000, pad FROM r)
                    SELECT count(*), sum(n) FROM r""";
            assertEquals("100000,4999950000", run(database.connect(), query));
        }
    }

    @Test
    void halfReadResultsGiveTheirMemoryToANewcomerAndGoOn() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "1", "8MB")) {
            Connection connection = database.connect();
            run(connection, "CREATE TABLE t AS SELECT i * 7919 % 20000 AS k FROM generate_series(1, 20000) i");
            List<ResultSet> open = new ArrayList<>();
            for (int i = 0; i < 60; i++) {
                String query = "SELECT k FROM t " + (i % 2 == 0 ? "" : "GROUP BY k ") + "ORDER BY k";
                open.add((i % 3 == 0 ? connection : database.connect())
                        .createStatement()
                        .executeQuery(query));
                assertTrue(open.get(i).next());
            }
            assertTrue(database.memory().held() > database.memory().limit(), "together they need more than there is");

            String plan = run(connection, "EXPLAIN ANALYZE SELECT k FROM t, generate_series(1, 3) ORDER BY k");
            assertTrue(plan.contains("Sort Method") && !plan.contains("Disk"), plan);

            for (int k = 1; k < 20_000; k++) {
                for (ResultSet rows : open) {
                    assertTrue(rows.next());
                    assertEquals(k, rows.getInt(1));
                }
            }
            for (ResultSet rows : open) {
                assertFalse(rows.next());
            }
            database.assertNothingIsLeft();
        }
    }

    @Test
    void halfReadParallelResultsSurviveBeingMovedWhileOthersRead() throws Exception {
        try (WatchedDatabase database = WatchedDatabase.inMemory(temporary, "4", "4MB")) {
            run(database.connect(), Corpus.TABLES);
            String query = "SELECT a.i, b.s FROM t a JOIN t b ON a.s = b.s, generate_series(1, 3) ORDER BY 2";
            int answer = run(database.connect(), query).hashCode();
            Callable<Integer> reader = () -> {
                Connection connection = database.connect();
                run(connection, WatchedDatabase.PARALLEL + "; SET debug_batch_size = 100");
                return run(connection, query).hashCode();
            };
            ExecutorService threads = Executors.newFixedThreadPool(12);
            for (Future<Integer> outcome : threads.invokeAll(Collections.nCopies(36, reader))) {
                assertEquals(answer, outcome.get());
            }
            threads.shutdown();
        }
    }

    @Test
    void oneUpdateOfADurableDatabaseMayExceedTheStorageLimit(@TempDir Path home) throws Exception {
        String state = "SELECT count(*), sum(k), min(s) FROM t WHERE k > 0";
        String expected = "40000,800020000," + "Y".repeat(200);
        Map<String, String> options = Map.of("storage_limit", "2MB");
        try (WatchedDatabase database = new WatchedDatabase(home.toString(), temporary, options)) {
            Connection connection = database.connect();
            run(connection, "CREATE TABLE t (id int PRIMARY KEY, k int, s text); CREATE INDEX ON t (k)");
            run(connection, "INSERT INTO t SELECT i, -i, repeat('y', 200) FROM generate_series(1, 40000) i");
            connection.setAutoCommit(false);
            run(connection, "UPDATE t SET k = id, s = upper(s)");
            assertTrue(database.storage().held() > 8 << 20);
            assertTrue(database.storage().used() <= 2 << 20);
            connection.commit();
            assertEquals(expected, run(connection, state));
        }
        try (WatchedDatabase database = new WatchedDatabase(home.toString(), temporary, options)) {
            assertEquals(expected, run(database.connect(), state));
        }
    }
}
