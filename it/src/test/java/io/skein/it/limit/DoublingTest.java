package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each step uses the one before it twice. Written out, forty steps would not fit in any heap. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DoublingTest {
    private static final int STEPS = 40;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(SELECT v + v % 2 AS v FROM @)",
                "(SELECT v + v % 2 AS v FROM @ WHERE v + v > 0)",
                "(SELECT v + v % 2 AS v FROM @ GROUP BY v)",
                "(SELECT (SELECT v FROM @) + (SELECT v FROM @) % 2 AS v)",
                "NOT MATERIALIZED (SELECT a.v + b.v % 2 AS v FROM @ a, @ b)"
            })
    void answersAChainOfCommonTables(String step) throws SQLException {
        assertAnswers("2", chain(step));
        assertAnswers("2", "SELECT (" + chain(step).replace("SELECT 1 AS v", "SELECT n AS v") + ") FROM t WHERE n = 1");
    }

    @Test
    void searchesEachCommonTableOnceForARecursiveReference() throws SQLException {
        String chain = chain("(SELECT a.v FROM @ a, @ b)");
        assertAnswers(
                "2",
                "WITH RECURSIVE r(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM r WHERE k IN (" + chain
                        + ")) SELECT max(k) FROM r");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(true BETWEEN SYMMETRIC @ AND true)",
                "((SELECT @) BETWEEN true AND true)",
                "((@, 1) > (false, 2))",
                "((@, 1) IN ((true, 1), (false, n)))"
            })
    void answersNestedOperands(String step) throws SQLException {
        String nested = "(n > 0)";
        for (int i = 0; i < STEPS; i++) {
            nested = step.replace("@", nested);
        }
        assertAnswers("100", "SELECT count(*) FROM t WHERE " + nested);
    }

    private static String chain(String step) {
        return "WITH c0 AS (SELECT 1 AS v), "
                + Shape.list(STEPS, ",", i -> "c" + (i + 1) + " AS " + step.replace("@", "c" + i)) + " TABLE c" + STEPS;
    }

    private static void assertAnswers(String expected, String sql) throws SQLException {
        try (Connection connection = Shape.connect()) {
            assertEquals(expected, Shape.outcome(connection, sql));
            assertFalse(Shape.outcome(connection, "EXPLAIN " + sql).startsWith("error"));
        }
    }
}
