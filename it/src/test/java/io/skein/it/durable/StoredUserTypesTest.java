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

class StoredUserTypesTest {
    private static final String OIDS =
            "SELECT typname, oid FROM pg_type WHERE typtype IN ('e', 'd') AND typname <> 'passing' ORDER BY 1";

    @Test
    void typesSurviveInTheLogAndInACheckpoint(@TempDir Path home, @TempDir Path crashed)
            throws SQLException, IOException {
        List<String> oids;
        try (Connection connection = connect(home, "")) {
            execute(
                    connection,
                    // The table is older than its types, so a checkpoint cannot store them in the order of creation.
                    "CREATE TABLE t (id int)",
                    "CREATE SCHEMA s",
                    "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                    "CREATE TYPE pg_temp.passing AS ENUM ('by')",
                    "CREATE DOMAIN code AS varchar(2) COLLATE \"C\" NOT NULL DEFAULT 'ab'",
                    "CREATE DOMAIN bright AS mood DEFAULT 'glad' CHECK (VALUE > 'sad')",
                    "ALTER TABLE t ADD m mood UNIQUE, ADD b bright, ADD past bright[], ADD c code",
                    "INSERT INTO t (id, m) VALUES (1, 'sad'), (2, 'glad')",
                    "CREATE VIEW v AS SELECT id FROM t WHERE m = 'sad'",
                    "ALTER TYPE mood ADD VALUE 'fair' BEFORE 'glad'",
                    "ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'",
                    "ALTER TYPE mood SET SCHEMA s");
            oids = rows(connection, OIDS);
            Directories.copy(home, crashed);
            execute(connection, "CHECKPOINT");
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                assertEquals(oids, rows(connection, OIDS));
                execute(connection, "INSERT INTO t (id, m, past) VALUES (3, 'fair', '{fair}')");
                assertEquals(
                        List.of("blue glad ab", "fair glad ab", "glad glad ab"),
                        rows(connection, "SELECT m, b, c FROM t ORDER BY m"));
                assertEquals(List.of("1"), rows(connection, "TABLE v"));
                assertFails("23505", () -> execute(connection, "INSERT INTO t (m) VALUES ('blue')"));
                assertFails("23514", () -> execute(connection, "INSERT INTO t (past) VALUES ('{blue}')"));
                assertFails("23502", () -> execute(connection, "INSERT INTO t (c) VALUES (NULL)"));
                assertFails("22001", () -> execute(connection, "INSERT INTO t (c) VALUES ('abc')"));
                assertFails("2BP01", () -> execute(connection, "DROP TYPE s.mood"));
                assertFails("42704", () -> execute(connection, "SELECT NULL::passing"));
            }
        }
    }
}
