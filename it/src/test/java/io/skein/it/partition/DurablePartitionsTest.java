package io.skein.it.partition;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Partitions that were created, attached, detached and dropped are so after a restart, unless that was rolled back. */
class DurablePartitionsTest {
    @TempDir
    Path folder;

    @Test
    void theLogAndACheckpointBothRestoreTheLayout() throws SQLException, IOException {
        Path original = folder.resolve("original");
        Path crashed = folder.resolve("crashed");
        try (Connection connection = open(original)) {
            rearrange(connection);
            copy(original, crashed);
            execute(connection, "CHECKPOINT");
        }
        for (Path database : List.of(crashed, original)) {
            try (Connection connection = open(database)) {
                assertLayout(connection);
            }
        }
    }

    private static void rearrange(Connection connection) throws SQLException {
        execute(
                connection,
                "CREATE TABLE t (k int, s text, PRIMARY KEY (k, s)) PARTITION BY RANGE (k)",
                "CREATE TABLE low PARTITION OF t FOR VALUES FROM (MINVALUE) TO (10) PARTITION BY HASH (s)",
                "CREATE TABLE low_all PARTITION OF low FOR VALUES WITH (MODULUS 1, REMAINDER 0)",
                "CREATE TABLE detached PARTITION OF t FOR VALUES FROM (10) TO (20)",
                "CREATE TABLE dropped PARTITION OF t FOR VALUES FROM (20) TO (30)",
                "CREATE TABLE rest PARTITION OF t DEFAULT",
                "CREATE TABLE attached (s text NOT NULL, k int NOT NULL)",
                "INSERT INTO t VALUES (1, 'a'), (2, 'b'), (11, 'c'), (21, 'd'), (99, 'e')",
                "BEGIN",
                "ALTER TABLE t DETACH PARTITION detached",
                "ALTER TABLE t ATTACH PARTITION attached FOR VALUES FROM (10) TO (15)",
                "DROP TABLE dropped",
                "UPDATE t SET k = 12 WHERE k = 2",
                "COMMIT",
                "BEGIN",
                "DROP TABLE low",
                "ROLLBACK");
    }

    private static void assertLayout(Connection connection) throws SQLException {
        execute(connection, "INSERT INTO t VALUES (21, 'f')");
        assertEquals(List.of("1", "12", "21", "99"), rows(connection, "SELECT k FROM t ORDER BY k"));
        assertEquals(List.of("21", "99"), rows(connection, "SELECT k FROM rest ORDER BY k"));
        assertEquals(List.of("12"), rows(connection, "SELECT k FROM attached"));
        assertEquals(List.of("11"), rows(connection, "SELECT k FROM detached"));
        assertFails("23505", () -> execute(connection, "INSERT INTO t VALUES (12, 'b')"));
        assertFails("42P01", () -> execute(connection, "SELECT * FROM dropped"));
    }

    private static Connection open(Path database) throws SQLException {
        return DriverManager.getConnection("jdbc:skein:" + database);
    }

    /** The files as a killed process would leave them. */
    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
