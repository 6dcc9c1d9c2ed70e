package io.skein.it.session;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.skein.SkeinDataSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemporaryTablesTest {
    private static final String TABLES = "SELECT table_name FROM skein_tables";

    @Test
    void eachConnectionHasItsOwn() throws SQLException {
        try (SkeinDataSource source = new SkeinDataSource();
                Connection first = source.getConnection();
                Connection second = source.getConnection();
                Connection third = source.getConnection()) {
            execute(first, "CREATE TABLE t AS SELECT 'shared'", "CREATE TEMP TABLE t AS SELECT 'first'");
            execute(second, "CREATE TEMP TABLE t AS SELECT 'second'");
            assertEquals(List.of("first"), rows(first, "TABLE t"));
            assertEquals(List.of("second"), rows(second, "TABLE t"));
            assertEquals(List.of("shared"), rows(third, "TABLE t"));
            assertEquals(List.of("t"), rows(third, TABLES));
            String schema = rows(first, "SELECT (current_schemas(true))[1]").get(0);
            assertFails("0A000", () -> rows(third, "TABLE " + schema + ".t"));
        }
    }

    @Test
    void closingAConnectionDropsThem() throws SQLException {
        try (SkeinDataSource source = new SkeinDataSource();
                Connection watcher = source.getConnection()) {
            execute(watcher, "CREATE TABLE kept (a int)");
            try (Connection owner = source.getConnection()) {
                execute(
                        owner,
                        "CREATE TEMP TABLE a (id serial PRIMARY KEY, up int REFERENCES a)",
                        "CREATE TEMP TABLE b (id int REFERENCES a) PARTITION BY LIST (id)",
                        "CREATE TEMP TABLE c PARTITION OF b DEFAULT",
                        "CREATE VIEW v AS SELECT * FROM b, kept");
                assertFails("2BP01", () -> execute(watcher, "DROP TABLE kept"));
            }
            execute(watcher, "DROP TABLE kept");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrashLeavesNoTraceOfThem(boolean checkpoint, @TempDir Path live, @TempDir Path crashed) throws Exception {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + live)) {
            execute(
                    connection,
                    "CREATE TABLE kept (a int)",
                    "BEGIN",
                    "CREATE TEMP TABLE scratch (id serial, note text)",
                    "INSERT INTO scratch (note) VALUES ('confidential')",
                    "INSERT INTO kept SELECT id FROM scratch",
                    "COMMIT",
                    checkpoint ? "CHECKPOINT" : "TRUNCATE scratch",
                    "INSERT INTO scratch (note) VALUES ('confidential')",
                    "INSERT INTO kept VALUES (2)");
            try (Stream<Path> files = Files.list(live)) {
                for (Path file : files.filter(path -> !path.endsWith("lock")).toList()) {
                    Path copy = Files.copy(file, crashed.resolve(file.getFileName()));
                    String bytes = Files.readString(copy, StandardCharsets.ISO_8859_1);
                    assertFalse(
                            bytes.contains("confidential") || bytes.contains("scratch") || bytes.contains("pg_temp"),
                            file::toString);
                }
            }
        }
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + crashed)) {
            assertEquals(List.of("kept"), rows(connection, TABLES));
            assertEquals(List.of("1", "2"), rows(connection, "TABLE kept ORDER BY a"));
        }
    }
}
