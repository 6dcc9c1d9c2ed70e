package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.sql.BatchUpdateException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Texts of several statements, and batches. */
class SeriesTest extends LikePgjdbc {
    /** Enough rows for a batch to be inserted at once, if it may be. */
    private static final int[] MANY = IntStream.rangeClosed(1, 100).toArray();

    @BeforeEach
    void createTable() throws SQLException {
        execute(connection, "CREATE TABLE t (a int PRIMARY KEY)");
    }

    @Test
    void beginTakesInTheStatementsBeforeIt() throws SQLException {
        execute(connection, "INSERT INTO t VALUES (1); BEGIN; INSERT INTO t VALUES (2)", "ROLLBACK");
        assertEquals(List.of(), keys());
    }

    @Test
    void theStatementsAfterACommitAreOneTransactionAgain() throws SQLException {
        assertFails(
                "22012",
                () -> execute(connection, "INSERT INTO t VALUES (1); COMMIT; INSERT INTO t VALUES (2); SELECT 1 / 0"));
        execute(connection, "INSERT INTO t VALUES (3); ROLLBACK; INSERT INTO t VALUES (4)");
        assertEquals(List.of("1", "4"), keys());
    }

    @Test
    void withoutAutocommitWhatFollowsACommitCommitsWithItsText() throws SQLException {
        connection.setAutoCommit(false);
        execute(connection, "INSERT INTO t VALUES (1); COMMIT; INSERT INTO t VALUES (2)", "INSERT INTO t VALUES (3)");
        connection.rollback();
        assertEquals(List.of("1", "2"), keys());
    }

    @Test
    void aTextIsNoBlockForSavepointsButIsOneForVacuum() throws SQLException {
        assertFails("25P01", () -> execute(connection, "INSERT INTO t VALUES (1); SAVEPOINT s"));
        assertFails("25001", () -> execute(connection, "INSERT INTO t VALUES (2); VACUUM t"));
        execute(connection, "VACUUM t; INSERT INTO t VALUES (3)");
        assertEquals(List.of("3"), keys());
    }

    @Test
    void executeUpdateRefusesRowsFromAnyStatement() {
        assertFails("0100E", () -> connection.createStatement().executeUpdate("DELETE FROM t; SELECT 1"));
    }

    @Test
    void aBatchOfTextsFailsAsAWhole() throws SQLException {
        Statement statement = connection.createStatement();
        for (int key : new int[] {1, 2, 2}) {
            statement.addBatch("INSERT INTO t VALUES (" + key + ")");
        }
        BatchUpdateException failure =
                assertInstanceOf(BatchUpdateException.class, assertFails("23505", statement::executeBatch));
        assertArrayEquals(new int[] {-3, -3, -3}, failure.getUpdateCounts());
        assertEquals(List.of(), keys());
    }

    @Test
    void aBatchDropsTheRowsThatItsStatementsReturn() throws SQLException {
        execute(connection, "CREATE SEQUENCE s");
        batch("SELECT setval('s', ?)", 5, 7);
        Statement statement = connection.createStatement();
        statement.addBatch("INSERT INTO t VALUES (nextval('s')) RETURNING a");
        statement.executeBatch();
        assertEquals(List.of("8"), keys());
    }

    @Test
    void eachRowOfABatchSeesItsOwnSequenceValues() throws SQLException {
        execute(connection, "CREATE TABLE u (id serial, same bigint, other bigint, a int)");
        batch("INSERT INTO u (same, other, a) VALUES (currval('u_id_seq'), nextval('u_id_seq'), ?)", MANY);
        assertEquals(List.of("1 1 2 1", "3 3 4 2"), rows(connection, "TABLE u ORDER BY a LIMIT 2"));
    }

    @Test
    void aChildInABatchCannotComeBeforeItsParent() throws SQLException {
        execute(
                connection,
                "CREATE TABLE plain (id int PRIMARY KEY, parent int REFERENCES plain)",
                "CREATE TABLE parted (id int PRIMARY KEY, parent int) PARTITION BY RANGE (id)",
                "CREATE TABLE part PARTITION OF parted DEFAULT",
                "ALTER TABLE part ADD FOREIGN KEY (parent) REFERENCES part");
        for (String table : List.of("plain", "parted", "part")) {
            String insert = "INSERT INTO " + table + " VALUES (?, 1)";
            assertFails(
                    "23503",
                    () -> batch(
                            insert,
                            Arrays.stream(MANY).map(id -> MANY.length + 1 - id).toArray()));
            assertEquals(MANY.length, Arrays.stream(batch(insert, MANY)).sum());
            execute(connection, "DELETE FROM " + table);
        }
    }

    @Test
    void eachRowOfABatchSeesTheRowsBeforeIt() throws SQLException {
        batch("INSERT INTO t VALUES (? + (SELECT count(*) FROM t))", MANY);
        assertEquals(List.of("199"), rows(connection, "SELECT max(a) FROM t"));
        int[] counts = batch("INSERT INTO t VALUES (? / 2) ON CONFLICT DO NOTHING", MANY);
        assertArrayEquals(new int[] {1, 0, 0, 1, 0}, Arrays.copyOf(counts, 5));
    }

    @Test
    void theStatementsBeforeASyntaxErrorRun() throws SQLException {
        assertFails(
                "42601",
                () -> execute(connection, "INSERT INTO t VALUES (1); COMMIT; INSERT INTO t VALUES (2); SELEC"));
        assertEquals(List.of("1"), keys());
        assertFails("42601", () -> execute(connection, "BEGIN; SELEC"));
        assertFails("25P02", this::keys);
    }

    private int[] batch(String sql, int... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int value : values) {
                statement.setInt(1, value);
                statement.addBatch();
            }
            return statement.executeBatch();
        }
    }

    private List<String> keys() throws SQLException {
        return rows(connection, "TABLE t ORDER BY a");
    }
}
