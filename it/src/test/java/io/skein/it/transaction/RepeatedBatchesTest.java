package io.skein.it.transaction;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many batches in one transaction, whose rows are sealed and whose index entries are joined along the way. */
class RepeatedBatchesTest {
    /** More than a row group, and more than two full lists of index entries. */
    private static final int MANY = 70_000;

    private String url;
    private Connection connection;

    @BeforeEach
    void begin(@TempDir Path directory) throws SQLException {
        url = "jdbc:skein:" + directory;
        connection = DriverManager.getConnection(url);
        execute(connection, "CREATE TABLE t (id int PRIMARY KEY, note text)", "BEGIN");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 8500})
    void everyRowIsFoundBeforeTheCommitAndAfterReopening(int batchRows) throws SQLException {
        load(0, 100_000, batchRows);
        assertHasRowsBelow(100_000);
        execute(connection, "COMMIT");
        assertHasRowsBelow(100_000);
        connection.close();
        connection = DriverManager.getConnection(url);
        assertHasRowsBelow(100_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30_000, 68_000})
    void aRollbackKeepsJustTheRowsBeforeItsSavepointAndFreesTheOtherKeys(int kept) throws SQLException {
        load(0, kept, 1000);
        execute(connection, "SAVEPOINT s");
        load(kept, MANY, 1000);
        execute(connection, "ROLLBACK TO s");
        assertHasRowsBelow(kept);
        load(kept, MANY, 1000);
        execute(connection, "COMMIT");
        assertHasRowsBelow(MANY);
    }

    @Test
    void anOpenResultKeepsTheRowsOfItsTime() throws SQLException {
        load(0, 60_000, 1000);
        try (Statement query = connection.createStatement();
                ResultSet result = query.executeQuery("SELECT id FROM t")) {
            load(60_000, MANY, 1000);
            int count = 0;
            while (result.next()) {
                count++;
            }
            assertEquals(60_000, count);
        }
    }

    @Test
    void rowsCanChangeBetweenBatchesAndAfterThem() throws SQLException {
        load(0, 1000, 1000);
        execute(connection, "DELETE FROM t WHERE id = 5");
        load(1000, 2 * MANY, 1000);
        execute(connection, "UPDATE t SET id = 5, note = '5' WHERE id = 100000");
        insert(IntStream.of(100_000));
        execute(connection, "COMMIT");
        assertHasRowsBelow(2 * MANY);
    }

    @Test
    void aTakenKeyIsRefusedAtEitherEndOfABatchAndWithinIt() throws SQLException {
        insert(IntStream.of(1000));
        execute(connection, "COMMIT", "BEGIN");
        insert(IntStream.of(2000));
        execute(connection, "SAVEPOINT s");
        for (int first : new int[] {901, 950, 1000, 1901, 1950, 2000}) {
            assertFails("23505", () -> insert(IntStream.range(first, first + 100)));
            execute(connection, "ROLLBACK TO s");
        }
        assertFails("23505", () -> insert(IntStream.range(0, 100).map(id -> Math.min(id, 98))));
    }

    @Test
    void aBatchWaitsForAKeyThatAnotherTransactionClaims() throws SQLException {
        try (Connection other = DriverManager.getConnection(url)) {
            execute(other, "BEGIN", "INSERT INTO t VALUES (50)");
            execute(connection, "SET statement_timeout = 200");
            assertFails("57014", () -> insert(IntStream.range(0, 100)));
        }
    }

    @Test
    void foreignKeysAreCheckedForEachRowOfABatch() throws SQLException {
        execute(
                connection,
                "CREATE TABLE parent (id int PRIMARY KEY)",
                "INSERT INTO parent SELECT i FROM generate_series(0, 998) g(i)",
                "ALTER TABLE t ADD FOREIGN KEY (id) REFERENCES parent");
        load(0, 500, 500);
        assertFails("23503", () -> load(500, 1000, 500));
    }

    @Test
    void aNumberStaysSetAcrossExecutionsAndBatches() throws SQLException {
        execute(connection, "CREATE TABLE u (n bigint, x float8)");
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO u VALUES (?, ?)")) {
            insert.setLong(1, Long.MIN_VALUE);
            insert.setDouble(2, 0.5);
            insert.addBatch();
            insert.execute();
            insert.addBatch();
            insert.setObject(1, null);
            insert.addBatch();
            insert.executeBatch();
        }
        assertEquals(
                List.of("3 " + Long.MIN_VALUE + " 4"),
                rows(connection, "SELECT count(n), max(n), count(*) FILTER (WHERE x = 0.5) FROM u"));
    }

    private void load(int from, int to, int batchRows) throws SQLException {
        for (int first = from; first < to; first += batchRows) {
            insert(IntStream.range(first, Math.min(first + batchRows, to)));
        }
    }

    private void insert(IntStream ids) throws SQLException {
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?)")) {
            for (int id : ids.toArray()) {
                insert.setInt(1, id);
                insert.setString(2, Integer.toString(id));
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    private void assertHasRowsBelow(int end) throws SQLException {
        assertEquals(
                List.of(end + " " + (long) end * (end - 1) / 2),
                rows(connection, "SELECT count(*), coalesce(sum(id), 0) FROM t WHERE note = id::text"));
        try (PreparedStatement find = connection.prepareStatement("SELECT max(note) FROM t WHERE id = ?")) {
            for (int id = 0; id < end + 2000; id += 499) {
                find.setInt(1, id);
                ResultSet found = find.executeQuery();
                found.next();
                assertEquals(id < end ? Integer.toString(id) : null, found.getString(1));
            }
        }
    }
}
