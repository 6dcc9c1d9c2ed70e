package io.skein.it.partition;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which of the partitions {@code t_0} to {@code t_3}, of a thousand keys each, a statement lists and reads. */
class PruningStagesTest {
    private static final Pattern SCAN =
            Pattern.compile("Scan .*on (t_\\d).*?(never executed)?\\)$|(Subplans Removed: \\d+)");

    private Connection connection;

    @BeforeEach
    void createTable() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:stages?keep_open=false");
        execute(
                connection,
                "CREATE TABLE t (k int, v int) PARTITION BY RANGE (k)",
                "CREATE TABLE wanted (k int)",
                "INSERT INTO wanted VALUES (5), (3005)");
        for (int i = 0; i < 4; i++) {
            execute(
                    connection,
                    "CREATE TABLE t_%d PARTITION OF t FOR VALUES FROM (%d) TO (%d)"
                            .formatted(i, 1000 * i, 1000 * i + 1000));
        }
        execute(
                connection,
                "INSERT INTO t SELECT i, i FROM generate_series(0, 3999) s(i)",
                "SET plan_cache_mode = force_generic_plan");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void constantsLeaveNoTraceOfWhatTheyPrune() throws SQLException {
        assertEquals("t_1, t_2", scans("SELECT * FROM t WHERE k BETWEEN 1000 AND 2999.5"));
        assertEquals("t_3", scans("DELETE FROM t WHERE NOT k < 3000"));
    }

    @Test
    void parametersAndStableExpressionsRemoveSubplansFromThoseThatConstantsLeave() throws SQLException {
        assertEquals("Subplans Removed: 2, t_2", scans("UPDATE t SET v = 0 WHERE k >= 1000 AND k = ?", 2000));
        assertEquals("Subplans Removed: 2, t_0, t_3", scans("SELECT * FROM t WHERE k = ANY (?)", new int[] {1, 3001}));
        assertEquals(
                "Subplans Removed: 3, t_0",
                scans("SELECT * FROM t WHERE k = CASE WHEN now() > '2000-01-01' THEN 1 END"));
    }

    @Test
    void subqueriesJoinsAndOuterRowsSkipPartitionsWhileRunning() throws SQLException {
        assertEquals(
                "Subplans Removed: 2, (t_2), t_3",
                scans("SELECT * FROM t WHERE k >= ? AND k = (SELECT max(k) FROM wanted)", 2000));
        assertEquals("t_0, (t_1), (t_2), t_3", scans("SELECT * FROM t JOIN wanted USING (k)"));
        assertEquals("t_0, (t_1), (t_2), t_3", scans("SELECT (SELECT v FROM t WHERE t.k = w.k) FROM wanted w"));
    }

    @Test
    void aHashJoinPrunesByKeysOfAnyType() throws SQLException {
        execute(
                connection,
                "DROP TABLE t",
                "CREATE TABLE t (k text) PARTITION BY LIST (k)",
                "CREATE TABLE t_0 PARTITION OF t FOR VALUES IN ('0')",
                "CREATE TABLE t_1 PARTITION OF t FOR VALUES IN ('5')",
                "INSERT INTO t SELECT i % 2 * 5 FROM generate_series(1, 4000) s(i)");
        assertEquals("(t_0), t_1", scans("SELECT * FROM t WHERE k IN (SELECT k::text FROM wanted)"));
    }

    @Test
    void aLimitInThePartitionsOrderStopsEarly() throws SQLException {
        assertEquals("t_3, (t_2), (t_1), (t_0)", scans("SELECT * FROM t ORDER BY k DESC LIMIT 3"));
    }

    @Test
    void aValueThatFailsPrunesNothingAndFailsOnlyIfARowNeedsIt() throws SQLException {
        assertFails("22012", () -> scans("SELECT * FROM t WHERE k = 1 / ?", 0));
        assertEquals("", scans("SELECT * FROM t WHERE k < 0 AND k = 1 / ?", 0));
    }

    @Test
    void anUpdateOfARowThatMovedMeanwhileFails() throws Exception {
        try (Connection other = DriverManager.getConnection("jdbc:skein:mem:stages?keep_open=false")) {
            execute(other, "BEGIN", "UPDATE t SET k = 2000 WHERE k = 5");
            FutureTask<SQLException> late = new FutureTask<>(
                    () -> assertFails("40001", () -> execute(connection, "UPDATE t SET v = 0 WHERE v = 5")));
            Thread waiter = new Thread(late);
            waiter.start();
            while (waiter.isAlive() && waiter.getState() != Thread.State.TIMED_WAITING) {
                Thread.sleep(1);
            }
            execute(other, "COMMIT");
            assertTrue(late.get().getMessage().contains("moved to another partition"));
        }
    }

    /** The partitions that EXPLAIN lists, in parentheses if they were never executed. */
    private String scans(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("EXPLAIN (ANALYZE, COSTS OFF) " + sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            return rows(statement.executeQuery()).stream()
                    .map(SCAN::matcher)
                    .filter(Matcher::find)
                    .map(line -> line.group(1) == null
                            ? line.group(3)
                            : line.group(2) == null ? line.group(1) : "(" + line.group(1) + ")")
                    .collect(Collectors.joining(", "));
        }
    }
}
