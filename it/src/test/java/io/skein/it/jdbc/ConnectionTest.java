package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConnectionTest extends LikePgjdbc {
    @Test
    void commitsAndRollsBack() throws SQLException {
        execute(connection, "CREATE TABLE t (a int)");
        assertFails("25P01", connection::commit);
        connection.setAutoCommit(false);
        execute(connection, "INSERT INTO t VALUES (1)");
        connection.commit();
        execute(connection, "INSERT INTO t VALUES (2)");
        connection.rollback();
        execute(connection, "INSERT INTO t VALUES (3)");
        connection.setAutoCommit(true);
        assertEquals(List.of("1", "3"), rows(connection, "SELECT a FROM t ORDER BY a"));
    }

    @Test
    void recoversFromAnErrorAtASavepointOfAnyName() throws SQLException {
        connection.setAutoCommit(false);
        execute(connection, "CREATE TABLE t (a int)", "INSERT INTO t VALUES (1)");
        Savepoint savepoint = connection.setSavepoint("a\"; DROP TABLE t; --");
        execute(connection, "INSERT INTO t VALUES (2)");
        assertFails("22012", () -> execute(connection, "INSERT INTO t VALUES (1 / 0)"));
        assertFails("25P02", () -> execute(connection, "SELECT 1"));
        connection.rollback(savepoint);
        connection.releaseSavepoint(connection.setSavepoint());
        assertEquals(List.of("1"), rows(connection, "SELECT a FROM t"));
    }

    @Test
    void setsTheModesOfLaterTransactions() throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        connection.setReadOnly(true);
        connection.setAutoCommit(false);
        assertEquals(List.of("repeatable read"), rows(connection, "SHOW transaction_isolation"));
        assertFails("25001", () -> connection.setReadOnly(false));
        assertFails("25006", () -> execute(connection, "CREATE TABLE t (a int)"));
    }

    @Test
    void commitRollsBackATransactionInWhichAStatementFailed() throws SQLException {
        connection.setAutoCommit(false);
        execute(connection, "CREATE TABLE t (a int)");
        assertFails("22012", () -> execute(connection, "SELECT 1 / 0"));
        connection.commit();
        assertFails("42P01", () -> execute(connection, "SELECT * FROM t"));
    }

    @Test
    void aTextThatIsOnlyPreparedLeavesTheTransactionAsItIs() throws SQLException {
        connection.setAutoCommit(false);
        assertFails("42P01", () -> connection.prepareStatement("TABLE absent").getMetaData());
        execute(connection, "CREATE TABLE t AS SELECT 1");
        try {
            connection.prepareStatement("SELEC 1");
        } catch (SQLException early) {
            assertEquals("42601", early.getSQLState());
        }
        assertEquals(List.of("1"), rows(connection, "TABLE t"));
        assertFails("42601", () -> execute(connection, "SELEC 1"));
        assertFails("25P02", () -> execute(connection, "TABLE t"));
    }

    @Test
    void turningAutocommitOffCommitsNothing() throws SQLException {
        execute(connection, "BEGIN", "CREATE TABLE t (a int)");
        connection.setAutoCommit(false);
        connection.rollback();
        assertFails("42P01", () -> execute(connection, "TABLE t"));
    }

    @Test
    void aReleasedSavepointDoesNotStandForAnotherOfItsName() throws SQLException {
        connection.setAutoCommit(false);
        connection.setSavepoint("twice");
        execute(connection, "CREATE TABLE t AS SELECT 1");
        Savepoint released = connection.setSavepoint("twice");
        connection.releaseSavepoint(released);
        assertFails("3B000", () -> connection.rollback(released));
        assertEquals(List.of("1"), rows(connection, "TABLE t"));
    }

    @Test
    void aSavepointOfAnEndedTransactionDoesNotFailTheNext() throws SQLException {
        connection.setAutoCommit(false);
        Savepoint stale = connection.setSavepoint();
        connection.commit();
        assertFails("25P01", () -> connection.releaseSavepoint(stale));
        assertEquals(List.of("1"), rows(connection, "SELECT 1"));
    }

    @Test
    void switchesSchema() throws SQLException {
        execute(connection, "CREATE SCHEMA \"My, schema\"", "CREATE TABLE \"My, schema\".t AS SELECT 1 AS a");
        assertEquals("public", connection.getSchema());
        connection.setSchema("My, schema");
        assertEquals("My, schema", connection.getSchema());
        assertEquals(List.of("1"), rows(connection, "SELECT a FROM t"));
    }

    @Test
    void refusesWorkOnceClosed() throws SQLException {
        Statement statement = connection.createStatement();
        assertTrue(connection.isValid(0));
        connection.abort(Runnable::run);
        assertFalse(connection.isValid(0));
        assertFails("08003", connection::createStatement);
        assertThrows(SQLException.class, () -> statement.execute("SELECT 1"));
    }
}
