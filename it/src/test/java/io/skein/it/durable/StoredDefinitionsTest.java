package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Database;
import io.skein.TableSource;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Views, defaults and checks mean the same in another session, after reopening, and after an upgrade from format 1. */
class StoredDefinitionsTest {
    @TempDir
    Path home;

    @TempDir
    Path crashed;

    record Item(int id) {}

    @Test
    void definitionsOfFormat1KeepTheMeaningTheyHadInUtc() throws Exception {
        Directories.copy(
                Path.of(getClass().getResource("/durable/format-1-definitions").toURI()), home);
        try (Connection connection = connect(home, "")) {
            execute(
                    connection,
                    "ALTER SEQUENCE q RENAME TO old_q",
                    "CREATE SEQUENCE q START 500",
                    "ALTER TABLE t ALTER code TYPE text");
            Directories.copy(home, crashed);
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                execute(connection, "SET TIME ZONE 'America/New_York'");
                assertEquals(
                        List.of("2 7 2023-12-31 21:00:00-05"),
                        rows(connection, "INSERT INTO t (id) VALUES (2) RETURNING n, code, at::text"));
                assertEquals(List.of("1", "2"), rows(connection, "TABLE recent ORDER BY id"));
                assertEquals(List.of("3"), rows(connection, "TABLE counted"));
                assertEquals(List.of("t"), rows(connection, "INSERT INTO t (id) VALUES (3) RETURNING made = now()"));
                assertFails("23514", () -> execute(connection, "UPDATE t SET at = '2023-12-31 18:59'"));
                assertFails("2BP01", () -> execute(connection, "DROP SEQUENCE old_q"));
                assertFails("2BP01", () -> execute(connection, "ALTER TABLE t DROP CONSTRAINT t_pkey"));
                assertFails("42P01", () -> rows(connection, "TABLE unbound"));
            }
        }
    }

    @Test
    void spellingsOfFormat1KeepTheMeaningTheyHad() throws Exception {
        Directories.copy(
                Path.of(getClass().getResource("/durable/format-1-spellings").toURI()), home);
        for (int opening = 0; opening < 2; opening++) {
            try (Connection connection = connect(home, "")) {
                assertEquals(List.of("[2] 2 5 70 70 70 1"), rows(connection, "TABLE v"));
                assertEquals(List.of("1"), rows(connection, "INSERT INTO other (j) SELECT j FROM t RETURNING n"));
                assertFails(
                        "23514", () -> execute(connection, "INSERT INTO other (j) VALUES (ARRAY['[1, 1]'::jsonb])"));
            }
        }
    }

    @Test
    void aTableLosesItsUsesOfATemporarySequenceWithTheSessionOrInACrash() throws SQLException, IOException {
        try (Connection other = connect(home, "")) {
            try (Connection owner = connect(home, "")) {
                execute(
                        owner,
                        "CREATE TEMP SEQUENCE q",
                        "CREATE TABLE t (a bigint DEFAULT nextval('q'), b int DEFAULT 7 CHECK (b < currval('q')))");
                Directories.copy(home, crashed);
            }
            assertEquals(List.of("null 7"), rows(other, "INSERT INTO t DEFAULT VALUES RETURNING *"));
        }
        try (Connection recovered = connect(crashed, "")) {
            assertEquals(List.of("null 7"), rows(recovered, "INSERT INTO t DEFAULT VALUES RETURNING *"));
        }
    }

    @Test
    void aViewKeepsItsRegisteredTableUnderAnotherSearchPath() throws SQLException {
        try (Database database = Database.inMemory();
                Connection connection = database.connect()) {
            execute(connection, "CREATE SCHEMA other");
            database.registerTable("items", TableSource.ofRecords(Item.class, List.of(new Item(1))));
            database.registerTable("other.items", TableSource.ofRecords(Item.class, List.of(new Item(2))));
            execute(connection, "CREATE VIEW v AS SELECT items.id FROM items", "SET search_path = other, public");
            assertEquals(List.of("1"), rows(connection, "TABLE v"));
        }
    }

    @Test
    void metadataShowsASequenceUnderItsPresentName() throws SQLException {
        try (Connection connection = connect(home, "")) {
            execute(connection, "CREATE TABLE t (id serial)", "ALTER SEQUENCE t_id_seq RENAME TO ids");
            assertEquals(
                    List.of("nextval('ids'::regclass) YES"),
                    rows(connection.getMetaData().getColumns(null, null, "t", null), "COLUMN_DEF", "IS_AUTOINCREMENT"));
        }
    }
}
