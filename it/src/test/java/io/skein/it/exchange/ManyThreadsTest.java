package io.skein.it.exchange;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a machine with 64 cores would run. Fewer cores cannot show its speed, but they show the work that it wastes. */
@Timeout(60)
class ManyThreadsTest {
    private static final int ROWS = 600_000;

    private static Connection connection;

    @BeforeAll
    static void load() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:?threads=64");
        execute(connection, "CREATE TABLE t AS SELECT i FROM generate_series(1, " + ROWS + ") s(i)");
    }

    @AfterAll
    static void disconnect() throws SQLException {
        connection.close();
    }

    @BeforeEach
    void letTheTablesSizeLimitNothing() throws SQLException {
        execute(connection, "RESET ALL", "SET min_parallel_table_scan_size = 0");
    }

    @Test
    void batchesAreFullAfterARedistribute() throws SQLException {
        execute(connection, "SET parallel_setup_cost = 0", "SET parallel_tuple_cost = 0");
        String query = "SELECT sum(n) FROM (SELECT count(*) OVER (PARTITION BY i / 2) AS n FROM t) counted";
        String plan = explain("ANALYZE " + query);
        long participants = 1 + figure(plan, "Workers Launched");
        assertTrue(participants >= 32, plan);
        // Only the last batch of each participant may be less than three quarters full.
        assertTrue(figure(plan, "Batches Received") <= ROWS / 1536 + participants, plan);
        assertEquals(List.of(String.valueOf(2 * ROWS - 2)), rows(connection, query));
    }

    @Test
    void littleWorkGetsFewWorkers() throws SQLException {
        assertEquals(3, figure(explain("SELECT sum(i) FROM t"), "Workers Planned"));
    }

    @Test
    void muchWorkGetsAllWorkers() throws SQLException {
        assertEquals(
                63,
                figure(
                        explain(
                                "SELECT count(*) FROM t a JOIN t b ON a.i % 10 = b.i % 10 AND a.i + b.i > 7 CROSS JOIN generate_series(1, 100)"),
                        "Workers Planned"));
    }

    @Test
    void aTablesOwnNumberOfWorkersHolds() throws SQLException {
        execute(connection, "CREATE TABLE own WITH (parallel_workers = 20) AS SELECT * FROM t");
        assertEquals(20, figure(explain("SELECT sum(i) FROM own"), "Workers Planned"));
    }

    private static String explain(String query) throws SQLException {
        return String.join("\n", rows(connection, "EXPLAIN " + query));
    }

    private static long figure(String plan, String label) {
        Matcher matcher = Pattern.compile(label + ": (\\d+)").matcher(plan);
        assertTrue(matcher.find(), () -> "no " + label + " in\n" + plan);
        return Long.parseLong(matcher.group(1));
    }
}
