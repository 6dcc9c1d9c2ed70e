package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShapeSharingTest {
    private static final String MONTH = """
            SELECT count(*), min(day) FROM sales
            WHERE day >= date '2024-%02d-01' + 0 AND day < date '2024-%<02d-01' + interval '%d months'
                AND item LIKE '%s%%'""";

    private Connection connection;

    @BeforeEach
    void open() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:");
        execute(
                connection,
                "CREATE TABLE sales (id int, day date, item text)",
                "INSERT INTO sales SELECT i, DATE '2024-01-01' + i % 366, chr(97 + i / 366 % 2) || 'x'"
                        + " FROM generate_series(0, 366 * 200 - 1) g(i)");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void onlyTheConstantsThatHaveDifferedBecomeParameters() throws SQLException {
        assertEquals(List.of("3100 2024-01-01"), report(1, 1, "a"));
        assertFalse(plan(2, 1, "a").contains("$"));
        assertEquals(List.of("2900 2024-02-01"), report(2, 1, "a"));

        String shared = plan(4, 1, "a");
        assertTrue(shared.contains("(day >= $1)") && shared.contains("~~ 'a%'"), shared);
        assertTrue(shared.contains("Constants: $1 = '2024-04-01'::date, $2 = '2024-05-01'::date"), shared);
        assertEquals(List.of("3000 2024-04-01"), report(4, 1, "a"));

        assertEquals(List.of("6000 2024-04-01"), report(4, 1, "_"));
        assertTrue(plan(5, 1, "c").contains("~~ $3"));
        assertEquals(List.of("0 null"), report(5, 1, "c"));
    }

    @Test
    void aRangeOfAnotherSizeGetsAPlanOfItsOwn() throws SQLException {
        share();
        assertFalse(plan(1, 6, "a").contains("$"));
        assertEquals(List.of("18200 2024-01-01"), report(1, 6, "a"));
        assertTrue(plan(3, 1, "a").contains("$1"));
    }

    @Test
    void aForcedGenericPlanServesFromTheFirstQueryOnWhateverTheRange() throws SQLException {
        execute(connection, "SET plan_cache_mode = force_generic_plan");
        assertEquals(List.of("3100 2024-01-01"), report(1, 1, "a"));
        assertTrue(plan(1, 6, "b").contains("~~ $3"));
        assertEquals(List.of("18200 2024-01-01"), report(1, 6, "b"));
    }

    @Test
    void whatEndsOtherCachedPlansEndsTheseToo() throws SQLException {
        for (String change : List.of(
                "ANALYZE",
                "CREATE INDEX ON sales (id)",
                "INSERT INTO sales SELECT sales.* FROM sales, generate_series(1, 4)",
                "SET enable_hashagg = off",
                "SET plan_cache_mode = force_custom_plan")) {
            share();
            execute(connection, change);
            assertFalse(plan(3, 1, "a").contains("$"), change);
        }
    }

    @Test
    void aConstantThatFailsDoesSoWithASharedPlanToo() throws SQLException {
        String query = "SELECT count(*) FROM sales WHERE id < 0 AND id + 1 = 12 / %d";
        assertEquals(List.of("0"), rows(connection, query.formatted(1)));
        assertEquals(List.of("0"), rows(connection, query.formatted(2)));
        assertFails("22012", () -> rows(connection, query.formatted(0)));
    }

    @Test
    void theConstantsAreNoParametersOfTheStatement() throws SQLException {
        share();
        try (PreparedStatement statement = connection.prepareStatement(MONTH.formatted(3, 1, "a"))) {
            assertTrue(statement.executeQuery().next());
            assertEquals(0, statement.getParameterMetaData().getParameterCount());
        }
    }

    private void share() throws SQLException {
        for (int month = 6; month <= 8; month++) {
            report(month, 1, "a");
        }
        assertTrue(plan(3, 1, "a").contains("$1"));
    }

    private List<String> report(int month, int months, String item) throws SQLException {
        return rows(connection, MONTH.formatted(month, months, item));
    }

    private String plan(int month, int months, String item) throws SQLException {
        return String.join("\n", rows(connection, "EXPLAIN " + MONTH.formatted(month, months, item)));
    }
}
