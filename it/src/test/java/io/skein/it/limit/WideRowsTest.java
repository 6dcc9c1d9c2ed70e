package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Many workers and statements handle wide rows in a JVM that ends at the first {@link OutOfMemoryError}. */
@Timeout(300)
class WideRowsTest {
    private static final int STATEMENTS_AT_ONCE = 8;

    @Test
    void stayWithinASmallHeap(@TempDir Path directory) throws Exception {
        ChildJvm.run(WideRowsTest.class, "-Xmx96m", "-XX:+ExitOnOutOfMemoryError", "-Ddirectory=" + directory);
    }

    public static void main(String[] arguments) throws Exception {
        String file = "'" + Path.of(System.getProperty("directory"), "wide.csv") + "'";
        expect("", "CREATE TABLE w AS SELECT g AS id, repeat(md5(g::text), 512) AS s FROM generate_series(1, 3000) g");
        expect("3000", "SELECT count(*) FROM w a JOIN w b USING (s)");
        expect("3000", "SELECT count(*) FROM (SELECT DISTINCT upper(s || s) FROM w) d");
        expect("2950", "SELECT count(l) FROM (SELECT lag(s) OVER (PARTITION BY id % 50 ORDER BY s) AS l FROM w) n");
        expect("3000", "SELECT count(*) FROM w WHERE length(repeat(id::text, 20000)) > 0");
        expect("300", "SELECT count(nullif(repeat('x', CASE WHEN id > 2700 THEN 200000 ELSE 0 END), '')) FROM w");
        expect(
                "",
                "CREATE TABLE skewed AS SELECT g AS id, repeat(g::text, CASE WHEN g <= 200 THEN 40000 ELSE 1 END) AS s FROM generate_series(1, 30000) g");
        expect("30000", "SELECT count(upper(s)) FROM (SELECT s FROM skewed GROUP BY s) g");
        expect("3000", "SELECT count(s) FROM generate_series(1, 90000) g JOIN skewed ON id = 199 + g / 3001 * 100000");
        expect(
                "",
                "COPY w TO " + file + "; CREATE TABLE c (id int, s text); COPY c FROM " + file
                        + "; CREATE INDEX ON c (s)");
        expect("", "CREATE TABLE u AS SELECT id, '' AS s FROM w; UPDATE u SET s = repeat(id::text, 4000)");

        String columns = Shape.list(1000, ",", i -> "g + " + i + " AS c" + i);
        expect("", "CREATE TABLE m AS SELECT " + columns + " FROM generate_series(1, 4000) g");
        expect("4000", "SELECT count(*) FROM (SELECT DISTINCT * FROM m) d");

        atOnce("3000", "SELECT count(DISTINCT s) FROM w");
        // These may not all fit, and are then refused.
        atOnce("30|error 53200", "SELECT count(upper(repeat(id::text, 2500000)) || id) FROM w WHERE id <= 30");
    }

    private static void atOnce(String pattern, String sql) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(STATEMENTS_AT_ONCE);
        Callable<String> statement = () -> outcome(sql);
        try {
            for (Future<String> outcome : threads.invokeAll(Collections.nCopies(STATEMENTS_AT_ONCE, statement))) {
                assertTrue(outcome.get().matches(pattern), outcome.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    private static void expect(String expected, String sql) throws SQLException {
        assertEquals(expected, outcome(sql));
    }

    private static String outcome(String sql) throws SQLException {
        System.out.println(sql.substring(0, Math.min(sql.length(), 100)));
        try (Connection connection = DriverManager.getConnection(
                "jdbc:skein:mem:wide?threads=48&file_access=on&min_parallel_table_scan_size=0&parallel_setup_cost=0")) {
            return Shape.outcome(connection, sql);
        }
    }
}
