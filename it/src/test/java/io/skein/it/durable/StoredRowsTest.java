package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredRowsTest {
    @Test
    void rowsWrittenBeforeAndAfterTheirTypesGrewSurviveInTheLogAndInACheckpoint(
            @TempDir Path home, @TempDir Path crashed) throws SQLException, IOException {
        try (Connection connection = connect(home, "")) {
            execute(
                    connection,
                    "CREATE TABLE t (id int)",
                    "CREATE TYPE pair AS (n int, s text)",
                    "CREATE TABLE holder (p pair[])",
                    "ALTER TABLE t ADD p pair UNIQUE, ADD h holder",
                    "INSERT INTO t SELECT n, (n, 's')::pair, ROW(NULL)::holder FROM generate_series(1, 5000) n",
                    "CREATE TABLE spread (p pair) PARTITION BY HASH (p)",
                    "CREATE TABLE even PARTITION OF spread FOR VALUES WITH (MODULUS 2, REMAINDER 0)",
                    "CREATE TABLE odd PARTITION OF spread FOR VALUES WITH (MODULUS 2, REMAINDER 1)",
                    "INSERT INTO spread SELECT p FROM t WHERE id <= 20",
                    "ALTER TYPE pair ADD ATTRIBUTE d date",
                    "ALTER TABLE holder ADD note text",
                    "UPDATE t SET p.d = '2024-01-02', h.note = 'new' WHERE id = 2");
            Directories.copy(home, crashed);
            execute(connection, "CHECKPOINT");
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                assertEquals(
                        List.of("(1,s,) (,)", "(2,s,2024-01-02) (,new)"),
                        rows(connection, "SELECT p, h FROM t WHERE p < '(3,a,)'::pair ORDER BY p"));
                for (int n = 1; n <= 20; n++) {
                    String query = "SELECT count(*) FROM spread WHERE p = '(" + n + ",s,)'::pair";
                    assertEquals(List.of("1"), rows(connection, query));
                }
                assertFails("23505", () -> execute(connection, "INSERT INTO t (p) VALUES ('(4000,s,)')"));
                execute(connection, "INSERT INTO t (p) VALUES ('(4000,s,2024-01-02)')");
                assertFails("2BP01", () -> execute(connection, "DROP TABLE holder"));
            }
        }
    }
}
