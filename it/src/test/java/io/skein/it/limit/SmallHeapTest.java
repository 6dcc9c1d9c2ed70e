package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** In a JVM that ends at the first {@link OutOfMemoryError}, what is too large for the heap is refused in time. */
@Timeout(300)
class SmallHeapTest {
    private static final List<String> TOO_LARGE = List.of(
            "SELECT repeat('x', 900000000)",
            "SELECT lpad('x', 200000000)",
            "SELECT string_agg(repeat('x', 1000), '') FROM generate_series(1, 1000000)",
            "SELECT array_agg(i) FROM generate_series(1, 100000000) i",
            "SELECT array_fill(1, ARRAY[2000000000])",
            "SELECT string_to_array(repeat('x', 7000000), NULL)",
            "SELECT replace(repeat('x', 100000), 'x', repeat('y', 100000))",
            "SELECT regexp_replace(repeat('x', 100000), 'x', repeat('y', 100000), 'g')",
            "SELECT repeat('ab', 3000000) ~ '^((a)|(b))*\\1c$'",
            "SELECT format('%900000000s', 'x')",
            "SELECT ('[' || repeat('[1],', 1900000) || '1]')::jsonb",
            "WITH RECURSIVE r(s) AS (SELECT 'x' UNION ALL SELECT s || s FROM r) SELECT count(*) FROM r",
            "WITH c0 AS (SELECT 'x' AS s), "
                    + Shape.list(40, ",", i -> "c%d AS (SELECT s || s AS s FROM c%d)".formatted(i + 1, i))
                    + " TABLE c40");

    @Test
    void refusesWhatDoesNotFitAndAnswersWhatDoes() throws Exception {
        ChildJvm.run(SmallHeapTest.class, "-Xmx128m", "-XX:+ExitOnOutOfMemoryError");
    }

    /** The child. It says what it is about to run, since it may not live to say so afterwards. */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = Shape.connect()) {
            for (String sql : TOO_LARGE) {
                expect("error 54...", connection, sql);
            }
            expect("300", connection, "SELECT count(repeat('x', 1000000 + i)) FROM generate_series(1, 300) i");
            expect("error 22003", connection, "SELECT 10::numeric ^ 100000000");
            expect("error 22003", connection, "SELECT factorial(100000000)");
            expect("error 54000", connection, Shape.IN_LITERALS.text.apply(1_000_000));
            expect("error 54001", connection, Shape.JOINS.text.apply(1000));
            expect("50", connection, Shape.IN_LITERALS.text.apply(100_000));
            expect("10000", connection, Shape.VALUES_ROWS.text.apply(10_000));
            String terms = Shape.list(3000, " OR ", i -> "n + " + i + " = 0");
            expect("0", connection, "SELECT count(*) FROM generate_series(1, 2100) n WHERE " + terms);
            // These would not fit if every term held its results for a whole dictionary.
            expect(
                    "",
                    connection,
                    "CREATE TABLE words AS SELECT 'w' || i % 8000 AS s FROM generate_series(1, 72000) i");
            String pivot = Shape.list(1500, ",", i -> "sum(CASE WHEN s = 'w" + i + "' THEN 1 ELSE 0 END)");
            expect("2", connection, "SELECT " + pivot + " FROM (TABLE words LIMIT 16000) w");
            String lengths = Shape.list(3000, " OR ", i -> "length(s) + " + i + " = 2");
            expect("90", connection, "SELECT count(*) FROM words WHERE " + lengths);
            // These would not fit if each one's plan or value were kept.
            for (int i = 0; i < 10; i++) {

                expect(
                        "1",
                        connection,
                        "SELECT n FROM t WHERE repeat('x', 7000000) > n::text AND n = 1 LIMIT " + (i + 1));
            }
            // Nor would these, if each one's shape were kept with its literal.
            String literal = "x".repeat(2_000_000);
            for (int i = 1; i <= 64; i++) {
                expect("1", connection, "SELECT n FROM t WHERE n::text < '" + literal + "' AND n = 1 LIMIT " + i);
            }
        }
        pivotByDay();
    }

    /** It would not fit if each call remembered years of days in each participant. */
    private static void pivotByDay() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?threads=4")) {
            String dates = "SELECT date '2024-01-01' + i % 10000 AS d FROM generate_series(0, 269999) i";
            expect("", connection, "SET parallel_setup_cost = 0; SET min_parallel_table_scan_size = 0");
            expect("", connection, "CREATE TABLE days AS " + dates);
            String counts =
                    Shape.list(732, ",", i -> "count(CASE WHEN extract(doy FROM d) = " + (i + 1) + " THEN 1 END)");
            expect("27", connection, "SELECT " + counts + " FROM days WHERE d < '2025-01-01'");
        }
    }

    private static void expect(String pattern, Connection connection, String sql) {
        System.out.println(sql.substring(0, Math.min(sql.length(), 100)));
        String outcome = Shape.outcome(connection, sql);
        assertTrue(outcome.matches(pattern), () -> outcome.substring(0, Math.min(outcome.length(), 100)));
    }
}
