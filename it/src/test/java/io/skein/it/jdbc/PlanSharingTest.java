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
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlanSharingTest {
    private Connection connection;

    @BeforeEach
    void open() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:");
        execute(
                connection,
                "CREATE TABLE t (id int PRIMARY KEY, day date, n int)",
                "INSERT INTO t SELECT i, DATE '2024-01-01' + i, 0 FROM generate_series(1, 5000) g(i)");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void statementsThatDifferInLiteralsShareAPlanUntilItsTableChanges() throws SQLException {
        for (int id = 1; id <= 3; id++) {
            assertEquals(List.of(id + ""), rows(connection, "SELECT id FROM t WHERE id = " + id));
        }
        assertTrue(plan("SELECT id FROM t WHERE id = 4").contains("(id = $1)"));
        assertEquals(List.of(), rows(connection, "SELECT id FROM t WHERE id = 4294967297"));
        execute(connection, "ALTER TABLE t DROP CONSTRAINT t_pkey");
        assertTrue(plan("SELECT id FROM t WHERE id = 4").contains("(id = 4)"));
    }

    @Test
    void eachWriteUsesItsOwnLiterals() throws SQLException {
        for (int id = 1; id <= 4; id++) {
            execute(connection, "UPDATE t SET n = n - " + 10 * id + " WHERE id = " + id);
        }
        assertEquals(List.of("-10", "-20", "-30", "-40"), rows(connection, "SELECT n FROM t WHERE n < 0 ORDER BY id"));
    }

    @Test
    void writesShareAPlanHoweverLongTheirLiteralsAre() throws SQLException {
        execute(connection, "DELETE FROM t WHERE id = 1", "DELETE FROM t WHERE id = 20");
        assertTrue(plan("DELETE FROM t WHERE id = 300").contains("(id = $1)"));
    }

    @Test
    void aMalformedLiteralGetsTheSameErrorWithASharedPlan() throws SQLException {
        String bad = "SELECT id FROM t WHERE day = 'soon'";
        String alone = assertFails("22007", () -> rows(connection, bad)).getMessage();
        for (int day = 2; day <= 4; day++) {
            assertEquals(
                    List.of(day - 1 + ""), rows(connection, "SELECT id FROM t WHERE day = '2024-01-0" + day + "'"));
        }
        assertEquals(alone, assertFails("22007", () -> rows(connection, bad)).getMessage());
    }

    @Test
    void aLiteralThatDoesNotFitItsColumnFailsThoughNoRowMatches() throws SQLException {
        execute(connection, "CREATE TABLE narrow (s smallint, n numeric(3, 1), v varchar(2))");
        for (int i = 1; i <= 3; i++) {
            execute(connection, "UPDATE narrow SET s = %d, n = %<d.5, v = '%<d'".formatted(i));
        }
        assertFails("22003", () -> execute(connection, "UPDATE narrow SET s = 40000, n = 1.5, v = '1'"));
        assertFails("22003", () -> execute(connection, "UPDATE narrow SET s = 1, n = 100.5, v = '1'"));
        assertFails("22001", () -> execute(connection, "UPDATE narrow SET s = 1, n = 1.5, v = '123'"));
    }

    @Test
    void aLiteralThatDecidesThePlanKeepsItsOwn() throws SQLException {
        assertEquals(2, rows(connection, "SELECT n FROM t WHERE id > 4998").size());
        assertEquals(4999, rows(connection, "SELECT n FROM t WHERE id > 1").size());
        assertTrue(plan("SELECT n FROM t WHERE id > 4997").contains("Index Scan"));
        assertFalse(plan("SELECT n FROM t WHERE id > 2").contains("Index Scan"));
    }

    @Test
    void aRangeOfAnotherSizeSharesThePlanOnceItHasGotTheSameNodes() throws SQLException {
        String query = "SELECT id FROM t WHERE day < '%s'";
        assertEquals(9, rows(connection, query.formatted("2024-01-11")).size());
        assertEquals(10, rows(connection, query.formatted("2024-01-12")).size());
        assertFalse(plan(query.formatted("2025-01-01")).contains("$1"));
        rows(connection, query.formatted("2030-01-01"));
        assertTrue(plan(query.formatted("2025-01-01")).contains("Constants: $1 = '2025-01-01'::date"));
        assertEquals(365, rows(connection, query.formatted("2025-01-01")).size());
    }

    @Test
    void aPlanThatIsCheaperThanPlanningServesASmallerRangeToo() throws SQLException {
        rows(connection, "SELECT n FROM t WHERE id > 1");
        rows(connection, "SELECT n FROM t WHERE id > 2");
        assertTrue(plan("SELECT n FROM t WHERE id > 4998").contains("(id > $1)"));
        assertEquals(2, rows(connection, "SELECT n FROM t WHERE id > 4998").size());
    }

    @Test
    void anUnusualFirstStatementDoesNotDecideThePlanForGood() throws SQLException {
        execute(connection, "INSERT INTO t SELECT -i, NULL, 0 FROM generate_series(1, 100000) g(i)");
        rows(connection, "SELECT n FROM t WHERE id > -90000");
        for (int id = 4970; id < 4985; id++) {
            assertEquals(
                    5000 - id,
                    rows(connection, "SELECT n FROM t WHERE id > " + id).size());
        }
        String plan = plan("SELECT n FROM t WHERE id > 4980");
        assertTrue(plan.contains("Index Scan") && plan.contains("(id > $1)"), plan);
    }

    @Test
    void equalNumbersOfOtherScalesAreOtherLiterals() throws SQLException {
        execute(connection, "CREATE TABLE price (n numeric)", "INSERT INTO price VALUES (0)");
        for (String price : List.of("1.0", "1.00", "1.000")) {
            execute(connection, "UPDATE price SET n = " + price);
            assertEquals(List.of(price), rows(connection, "SELECT n FROM price"));
        }
    }

    @Test
    void analyzeEndsThePlanThatAStatementIsRecognizedWith() throws SQLException {
        for (int id = 1; id <= 3; id++) {
            rows(connection, "SELECT id FROM t WHERE id = " + id);
        }
        execute(connection, "ANALYZE");
        for (int id = 4; id <= 5; id++) {
            assertFalse(plan("SELECT id FROM t WHERE id = 9").contains("$1"));
            assertEquals(List.of(id + ""), rows(connection, "SELECT id FROM t WHERE id = " + id));
        }
        assertTrue(plan("SELECT id FROM t WHERE id = 9").contains("$1"));
    }

    @Test
    void aLateCancelDoesNotHitTheNextStatement() throws SQLException {
        try (Statement first = connection.createStatement();
                Statement second = connection.createStatement()) {
            rows(first.executeQuery("SELECT id FROM t WHERE n = 1"));
            ResultSet open = second.executeQuery("SELECT id FROM t WHERE n = 0");
            first.cancel();
            assertEquals(5000, rows(open).size());
        }
    }

    @Test
    void aCustomPlanIsMadeForTheValuesOfParameters() throws SQLException {
        try (PreparedStatement explain = connection.prepareStatement("EXPLAIN SELECT n FROM t WHERE id = ?");
                PreparedStatement query = connection.prepareStatement("SELECT id FROM t WHERE id = ?")) {
            explain.setInt(1, 7);
            assertTrue(rows(explain.executeQuery()).toString().contains("(id = $1)"));
            execute(connection, "SET plan_cache_mode = force_custom_plan");
            assertTrue(rows(explain.executeQuery()).toString().contains("(id = 7)"));
            for (int id = 1; id <= 2; id++) {
                query.setInt(1, id);
                assertEquals(List.of(id + ""), rows(query.executeQuery()));
            }
        }
    }

    private String plan(String query) throws SQLException {
        return String.join("\n", rows(connection, "EXPLAIN " + query));
    }
}
