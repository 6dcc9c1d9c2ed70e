package io.skein.it.limit;

import static io.skein.it.limit.Shape.list;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Large statements are answered and absurd ones refused, on a stack of 256 kB or, where there are any, a virtual thread. */
@Timeout(300)
class LargeStatementTest {
    private Connection connection;

    @BeforeEach
    void connect() throws SQLException {
        connection = Shape.connect();
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @ParameterizedTest
    @EnumSource
    void answers(Shape shape) throws Exception {
        assertEquals(
                String.valueOf(shape.answer.applyAsInt(shape.usualSize)), outcome(shape.text.apply(shape.usualSize)));
    }

    @ParameterizedTest
    @EnumSource(names = {"PARENTHESES", "OPERATORS", "CALLS", "NESTED_CASES", "SUBQUERIES", "IN_SUBQUERIES", "JOINS"})
    void refusesNestingBeyondTheLimit(Shape shape) throws Exception {
        assertEquals("error 54001", outcome(shape.text.apply(26_000)));
        assertEquals("100", outcome("SELECT count(*) FROM t"));
    }

    @Test
    void viewsAndConstraintsMayBeDeepThoughTheStatementIsNot() throws Exception {
        String views = list(60, ";", i -> "CREATE VIEW v%d AS SELECT max(n) + 1 AS n FROM v%d".formatted(i + 1, i));
        assertEquals("", outcome("CREATE VIEW v0 AS TABLE t;" + views));
        assertEquals("160", outcome("TABLE v60"));
        assertFalse(outcome("EXPLAIN ANALYZE TABLE v60").startsWith("error"));
        assertEquals("", outcome("CREATE TABLE checked (n int CHECK (n" + " + 1".repeat(500) + " > 500))"));
        assertEquals("1", outcome("INSERT INTO checked VALUES (1) RETURNING n"));
        assertEquals("error 23514", outcome("INSERT INTO checked VALUES (0)"));
    }

    @Test
    @Timeout(30)
    void listsWithinTheOperandsOfListsDoNotMultiply() throws Exception {
        for (int first = 1; first <= 3; first++) {
            int least = first;
            String items = list(30, ",", i -> String.valueOf(least + i));
            String nested = "CASE WHEN ".repeat(8) + "n" + (" IN (" + items + ") THEN n END").repeat(8);
            assertEquals(String.valueOf(least + 29), outcome("SELECT max(" + nested + ") FROM t"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 17, 800})
    void countsTheDistinctValuesOfManyColumns(int columns) throws Exception {
        String values = list(columns, ",", i -> "n %% %d AS c%d".formatted(columns - i + 1, i));
        assertEquals("", outcome("CREATE TABLE wide AS SELECT " + values + " FROM t"));
        String counts = list(columns, ",", i -> "count(DISTINCT c" + i + ")");
        String total = "SELECT sum(c) FROM (SELECT ARRAY[" + counts + "] AS a FROM wide) q, unnest(a) c";
        int expected = IntStream.rangeClosed(2, columns + 1)
                .map(modulus -> Math.min(modulus, 100))
                .sum();
        assertEquals(String.valueOf(expected), outcome(total));
    }

    @Test
    void refusesTooManyColumns() throws Exception {
        assertEquals("error 54011", outcome(Shape.COLUMNS.text.apply(1665)));
        assertEquals("error 54011", outcome("CREATE TABLE w (" + list(1601, ",", i -> "c" + i + " int") + ")"));
    }

    @Test
    void aListOfParametersFollowsTheirValuesAndNulls() throws SQLException {
        String query = "SELECT count(*) FROM t WHERE n + 0 NOT IN (" + list(20, ",", i -> "?") + ")";
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            List<Integer> counts = new ArrayList<>();
            for (Integer last : Arrays.asList(20, 1, null, 20)) {
                for (int i = 1; i <= 20; i++) {
                    statement.setObject(i, i < 20 ? Integer.valueOf(i) : last, Types.INTEGER);
                }
                ResultSet rows = statement.executeQuery();
                assertTrue(rows.next());
                counts.add(rows.getInt(1));
            }
            assertEquals(List.of(80, 81, 0, 80), counts);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"LIMIT ALL", "LIMIT NULL OFFSET NULL", "LIMIT 9223372036854775807", "LIMIT 2147483647 OFFSET 0"})
    void theLargestLimitsKeepEveryRow(String limit) throws Exception {
        assertEquals("100", outcome("SELECT count(*) FROM (TABLE t " + limit + ") q"));
        assertEquals("100", outcome("SELECT n FROM t ORDER BY -n " + limit));
        assertEquals("", outcome("SELECT n FROM t ORDER BY -n LIMIT 9223372036854775807 OFFSET 9223372036854775807"));
    }

    private String outcome(String sql) throws Exception {
        FutureTask<String> task = new FutureTask<>(() -> Shape.outcome(connection, sql));
        if (Runtime.version().feature() >= 21) {
            Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
        } else {
            new Thread(null, task, "small-stack", 256 << 10).start();
        }
        return task.get();
    }
}
