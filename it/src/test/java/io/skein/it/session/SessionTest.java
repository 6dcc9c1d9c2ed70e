package io.skein.it.session;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final int ROWS = 50_000;

    private Connection connection;

    @BeforeEach
    void open() throws SQLException {
        connection = connect();
        execute(connection, "CREATE TABLE t AS SELECT i AS id FROM generate_series(1, " + ROWS + ") i");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM t",
                "UPDATE t SET id = 0",
                "INSERT INTO t TABLE t",
                "TRUNCATE t",
                "DROP TABLE t",
                "ALTER TABLE t ALTER id TYPE text",
                "COMMIT",
                "ROLLBACK"
            })
    void aResultKeepsItsRowsWhateverItsTransactionDoesNext(String next) throws SQLException {
        execute(connection, "BEGIN", "INSERT INTO t SELECT -id FROM t", "DELETE FROM t WHERE id = 7");
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT id FROM t")) {
            execute(connection, next, "COMMIT");

            List<String> ids = rows(result);
            assertEquals(2 * ROWS - 1, ids.size());
            assertEquals(-7, ids.stream().mapToLong(Long::parseLong).sum());
        }
    }

    @Test
    void aRollbackToASavepointEndsOnlyTheStreamedResultsAfterIt() throws SQLException {
        try (Statement first = connection.createStatement();
                Statement second = connection.createStatement()) {
            execute(connection, "BEGIN");
            ResultSet before = first.executeQuery("TABLE t");
            execute(connection, "SAVEPOINT s", "INSERT INTO t TABLE t");
            second.setFetchSize(1);
            ResultSet after = second.executeQuery("TABLE t");
            execute(connection, "ROLLBACK TO s");

            assertFails("24000", () -> rows(after));
            assertEquals(ROWS, rows(before).size());
            assertEquals(ROWS, rows(connection, "TABLE t").size());
        }
    }

    @Test
    void anErrorInLaterRowsSpoilsTheTransaction() throws SQLException {
        execute(connection, "BEGIN");

        assertFails("22012", () -> rows(connection, "SELECT 1 / (id - " + ROWS + ") FROM t"));

        assertFails("25P02", () -> rows(connection, "SELECT 1"));
    }

    @Test
    void aWriteTakesEffectThoughItsRowsAreNotRead() throws SQLException {
        execute(connection, "DELETE FROM t WHERE id > 1 RETURNING id");

        assertEquals(List.of("1"), rows(connection, "SELECT * FROM t"));
    }

    @Test
    void aPreparedStatementFollowsDefinitionsAndSettings() throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT * FROM t WHERE id = 1");
                Connection other = connect()) {
            assertEquals(List.of("1"), rows(statement.executeQuery()));
            execute(other, "BEGIN", "ALTER TABLE t ADD note text DEFAULT 'new'");
            assertEquals(List.of("1 new"), rows(other, "SELECT * FROM t WHERE id = 1"));
            assertEquals(List.of("1"), rows(statement.executeQuery()));
            execute(other, "CREATE SCHEMA s", "CREATE TABLE s.t AS SELECT 1 AS id, 's'", "COMMIT");
            assertEquals(List.of("1 new"), rows(statement.executeQuery()));
            execute(connection, "SET search_path = s");
            assertEquals(List.of("1 s"), rows(statement.executeQuery()));
        }
    }

    @Test
    void aBatchOfInsertsGetsDefaultsCastsAndChecks() throws SQLException {
        execute(connection, "CREATE TABLE b (n serial, a numeric(6, 1) CHECK (a >= 0), note varchar(9))");
        try (PreparedStatement insert =
                connection.prepareStatement("INSERT INTO b (a, note) VALUES (?, 'row ' || ?)")) {
            for (int row = 1; row <= 5000; row++) {
                insert.setInt(1, row);
                insert.setString(2, Integer.toString(row));
                insert.addBatch();
            }
            assertEquals(5000, IntStream.of(insert.executeBatch()).sum());
        }

        assertEquals(List.of("5000"), rows(connection, "SELECT count(*) FROM b WHERE a = n AND note = 'row ' || n"));
    }

    @Test
    void aDatabaseThatIsKeptOpenOutlivesItsConnections() throws SQLException {
        try (Connection first = DriverManager.getConnection("jdbc:skein:mem:kept?keep_open=true")) {
            execute(first, "CREATE TABLE kept (a int)");
        }
        try (Connection second = DriverManager.getConnection("jdbc:skein:mem:kept?keep_open=false")) {
            assertEquals(List.of(), rows(second, "TABLE kept"));
        }
        try (Connection third = DriverManager.getConnection("jdbc:skein:mem:kept?keep_open=false")) {
            assertFails("42P01", () -> rows(third, "TABLE kept"));
        }
    }

    @Test
    void theOptionsOfAnOpenDatabaseStay() throws SQLException {
        assertFails(
                "55P02",
                () -> DriverManager.getConnection("jdbc:skein:mem:session?threads=5")
                        .close());

        assertEquals(List.of("3"), rows(connection, "SHOW threads"));
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:skein:mem:session?threads=3&keep_open=false");
    }
}
