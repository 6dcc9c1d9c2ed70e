package io.skein.it.transaction;

import static org.junit.jupiter.api.Assertions.assertEquals;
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

/** Each test writes many times its limit in all, so it passes only if dead rows and index entries are given back. */
class StorageLimitTest {
    private static final String WIDE_ROWS =
            "INSERT INTO t SELECT i, i, repeat(md5(i::text), 8) FROM generate_series(%d, %d) AS g(i)";

    private Connection connection;

    @BeforeEach
    void createTable() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:?storage_limit=8MB");
        expect("count 0", "CREATE TABLE t (id int PRIMARY KEY, k int, s text)");
        expect("count 0", "CREATE INDEX ON t (k)");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void aWriteBeyondTheLimitFailsAndLeavesNothingBehind() {
        for (int attempt = 0; attempt < 3; attempt++) {
            expect("error 53200", WIDE_ROWS.formatted(1, 100_000));
        }
        expect("0", "SELECT count(*) FROM t");
        expect("count 15000", WIDE_ROWS.formatted(1, 15_000));
    }

    @Test
    void deletingFromAFullDatabaseMakesRoom() {
        int rows = 0;
        while (Client.outcomeOf(connection, WIDE_ROWS.formatted(rows, rows + 199))
                .equals("count 200")) {
            rows += 200;
        }
        expect("error 53200", WIDE_ROWS.formatted(rows, rows + 199));
        expect("count " + rows, "DELETE FROM t");
        expect("count 15000", WIDE_ROWS.formatted(1, 15_000));
    }

    @Test
    void aTableThatIsUpdatedForEverKeepsItsSize() throws SQLException {
        expect("count 1000", WIDE_ROWS.formatted(0, 999));
        try (PreparedStatement update = connection.prepareStatement("UPDATE t SET k = k + 1000 WHERE id = ?")) {
            for (int i = 0; i < 100_000; i++) {
                update.setInt(1, i % 1000);
                assertEquals(1, update.executeUpdate());
            }
        }
        expect("7", "SELECT id FROM t WHERE k = 100007");
    }

    @Test
    void indexesOfAQueueKeepTheirSize() {
        expect("count 0", "CREATE INDEX ON t (s)");
        for (int first = 0; first < 100_000; first += 500) {
            expect("count 500", WIDE_ROWS.formatted(first, first + 499));
            expect(first == 0 ? "count 0" : "count 500", "DELETE FROM t WHERE id < " + first);
        }
        expect("99500", "SELECT id FROM t ORDER BY id LIMIT 1");
    }

    @Test
    void truncatingDroppingAndRollingBackGiveMemoryBack() {
        for (String undo : List.of("TRUNCATE t", "ROLLBACK TO s", "TRUNCATE t", "ROLLBACK TO s", "DROP TABLE t")) {
            expect("count 0", "BEGIN");
            expect("count 0", "SAVEPOINT s");
            expect("count 18000", WIDE_ROWS.formatted(1, 18_000));
            expect("count 0", undo);
            expect("count 0", "COMMIT");
        }
    }

    @Test
    void anOpenResultOutlivesItsTable() throws SQLException {
        expect("count 15000", WIDE_ROWS.formatted(1, 15_000));
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT id, s FROM t")) {
            expect("count 0", "DROP TABLE t");
            long sum = 0;
            while (rows.next()) {
                sum += rows.getInt(1) + rows.getString(2).length();
            }
            assertEquals(15_000L * 15_001 / 2 + 15_000 * 256, sum);
        }
    }

    @Test
    void anOpenResultOutlivesItsIndex() throws SQLException {
        expect("count 15000", WIDE_ROWS.formatted(1, 15_000));
        String query = "SELECT generate_series(1, 9000) UNION ALL SELECT id FROM t WHERE k = 2";
        assertTrue(Client.outcomeOf(connection, "EXPLAIN " + query).contains("Index Scan"));
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            expect("count 0", "DROP INDEX t_k_idx");
            int found = 0;
            while (rows.next()) {
                found += rows.getInt(1) > 0 ? 1 : 0;
            }
            assertEquals(9001, found);
        }
    }

    private void expect(String outcome, String sql) {
        assertEquals(outcome, Client.outcomeOf(connection, sql), sql);
    }
}
