package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementTest extends LikePgjdbc {
    @Test
    void stepsThroughTheResultsOfSeveralStatements() throws SQLException {
        Statement statement = connection.createStatement();
        assertFalse(statement.execute("CREATE TABLE t (a int); INSERT INTO t VALUES (1), (2); SELECT sum(a) FROM t"));
        assertEquals(0, statement.getUpdateCount());
        assertFalse(statement.getMoreResults());
        assertEquals(2, statement.getUpdateCount());
        assertTrue(statement.getMoreResults());
        assertEquals(List.of("3"), rows(statement.getResultSet()));
        assertFalse(statement.getMoreResults());
        assertEquals(-1, statement.getUpdateCount());
    }

    @Test
    void runsSeveralStatementsInOneTransactionUnlessTheyControlIt() throws SQLException {
        execute(connection, "CREATE TABLE t (a int)");
        assertFails("22012", () -> execute(connection, "INSERT INTO t VALUES (1); SELECT 1 / 0"));
        execute(connection, "BEGIN; INSERT INTO t VALUES (2)", "ROLLBACK");
        assertFails("22012", () -> execute(connection, "BEGIN; INSERT INTO t VALUES (3); COMMIT; SELECT 1 / 0"));
        assertEquals(List.of("3"), rows(connection, "SELECT a FROM t"));
    }

    @Test
    void takesATextWithoutStatements() throws SQLException {
        assertFalse(connection.createStatement().execute("-- nothing"));
    }

    @Test
    void refusesTheWrongKindOfResult() throws SQLException {
        Statement statement = connection.createStatement();
        assertFails("0100E", () -> statement.executeUpdate("SELECT 1"));
        assertFails("02000", () -> statement.executeQuery("CREATE TABLE t (a int)"));
    }

    @Test
    void failsInExecuteWhenTheFirstRowFails() throws SQLException {
        assertFails("22012", () -> execute(connection, "SELECT 1 / i FROM generate_series(0, 1) i"));
        assertEquals(List.of("1"), rows(connection, "SELECT 1"));
    }

    @Test
    void stopsAtMaxRows() throws SQLException {
        Statement statement = connection.createStatement();
        statement.setMaxRows(3000);
        assertEquals(
                3000,
                rows(statement.executeQuery("SELECT generate_series(1, 10000)")).size());
    }

    @Test
    void closesItsResultWhenItRunsAgain() throws SQLException {
        Statement statement = connection.createStatement();
        ResultSet first = statement.executeQuery("SELECT 1");
        ResultSet second = statement.executeQuery("SELECT 2");
        assertTrue(first.isClosed());
        statement.closeOnCompletion();
        second.close();
        assertTrue(statement.isClosed());
    }

    @Test
    void keepsAResultOpenOnRequestAndClosesAfterTheLast() throws SQLException {
        Statement statement = connection.createStatement();
        statement.closeOnCompletion();
        statement.execute("SELECT 1; SELECT 2");
        ResultSet first = statement.getResultSet();
        assertTrue(statement.getMoreResults(Statement.KEEP_CURRENT_RESULT));
        assertEquals(List.of("2"), rows(statement.getResultSet()));
        assertFalse(statement.isClosed());
        assertEquals(List.of("1"), rows(first));
        assertTrue(statement.isClosed());
    }

    @Test
    void hasOneResultOfGeneratedKeysUntilItRunsAgain() throws SQLException {
        execute(connection, "CREATE TABLE t (id serial, a int)");
        Statement statement = connection.createStatement();
        statement.executeUpdate("INSERT INTO t (a) VALUES (7), (8)", (String[]) null);
        ResultSet keys = statement.getGeneratedKeys();
        assertTrue(keys.next());
        assertTrue(statement.getGeneratedKeys().next());
        assertEquals(2, keys.getInt("id"));
        statement.executeUpdate("INSERT INTO t (a) VALUES (9)", new String[0]);
        assertTrue(keys.isClosed());
        assertFalse(statement.getGeneratedKeys().next());
    }

    @Test
    void keepsReadingWhileAnotherStatementWrites() throws SQLException {
        execute(connection, "CREATE TABLE t AS SELECT generate_series(1, 10000) AS i");
        ResultSet reading = firstRow("SELECT i FROM t");
        execute(connection, "DELETE FROM t");
        assertEquals(9999, rows(reading).size());
    }

    @Test
    void aLateCancelMissesTheNextExecution() throws SQLException {
        PreparedStatement query = connection.prepareStatement("SELECT 1");
        rows(query.executeQuery());
        query.cancel();
        assertEquals(List.of("1"), rows(query.executeQuery()));
    }

    @Test
    void runsABatchOfTexts() throws SQLException {
        Statement statement = connection.createStatement();
        statement.addBatch("CREATE TABLE t (a int)");
        statement.addBatch("INSERT INTO t VALUES (1), (2)");
        assertArrayEquals(new int[] {0, 2}, statement.executeBatch());
    }
}
