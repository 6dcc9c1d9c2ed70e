package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.skein.core.storage.durable.FileHeader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A database of each released format opens whole. The fixtures are never written again: a new format gets a new one. */
class StoredFormatTest {
    private static final List<String> QUERIES = List.of(
            "SELECT * FROM shop.kinds ORDER BY id",
            "SELECT * FROM notes ORDER BY id",
            "SELECT * FROM noted ORDER BY 1",
            "SELECT id FROM shop.kinds WHERE id IN (-20, 2, 20, 21, 2501) ORDER BY id",
            "SELECT id FROM shop.kinds WHERE t IN ('é10', 'é11', 'changed', 'logged') ORDER BY id",
            "SELECT id FROM shop.kinds WHERE w = 100 AND d = -12.5 AND day = '2000-03-10' AND c = '0'"
                    + " AND span = '32 days 3 s' AND jb = '[1]' AND a = '{1,NULL}'",
            "SELECT * FROM bulk WHERE id BETWEEN 1000 AND 1002 ORDER BY id",
            "SELECT count(*), sum(id) FROM bulk",
            "SELECT * FROM events WHERE kind = '1' ORDER BY id",
            "SELECT * FROM events_odd ORDER BY id",
            "SELECT * FROM events WHERE id IN (2, 15, 30, 31) ORDER BY id",
            "SELECT nextval('tickets')",
            "INSERT INTO shop.kinds DEFAULT VALUES RETURNING id, v, late",
            "INSERT INTO notes (kind) VALUES (1) RETURNING id");

    /** Writes a fixture of this release's format into the directory that the argument names. */
    public static void main(String[] arguments) throws Exception {
        Path live = Files.createTempDirectory("skein-fixture");
        try (Connection connection = connect(live, "")) {
            replayUpTo(FileHeader.FORMAT_VERSION, connection);
            Directories.copy(live, Path.of(arguments[0]));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void opensAsItsHistoryLeftIt(int version, @TempDir Path home) throws Exception {
        Directories.copy(resource("format-" + version), home);
        try (Connection expected = DriverManager.getConnection("jdbc:skein:mem:")) {
            replayUpTo(version, expected);
            // The second time it comes from a checkpoint of this release.
            for (int opening = 0; opening < 2; opening++) {
                try (Connection stored = connect(home, "")) {
                    assertSame(expected, stored);
                }
            }
        }
    }

    @Test
    void format2KeepsWhatItAddedToDefinitions(@TempDir Path home) throws Exception {
        Directories.copy(resource("format-2"), home);
        try (Connection stored = connect(home, "")) {
            assertEquals(List.of("6 4 mons"), rows(stored, "INSERT INTO uses (span) VALUES ('4') RETURNING id, span"));
            assertEquals(
                    List.of("é É"),
                    rows(stored, "INSERT INTO words VALUES ('é', 'é') RETURNING upper(plain), upper(other)"));
            execute(stored, "DELETE FROM pairs WHERE b = 1");
            assertEquals(List.of("1 null"), rows(stored, "SELECT a, b FROM uses WHERE id = 1"));
            assertEquals(List.of("2"), rows(stored, "SELECT count(*) FROM events WHERE id = 41"));
            assertFails("42P10", () -> execute(stored, "INSERT INTO events VALUES (1) ON CONFLICT (id) DO NOTHING"));
            assertFails("23503", () -> execute(stored, "INSERT INTO whole VALUES (1, NULL)"));
            assertFails("22023", () -> execute(stored, "ALTER SEQUENCE stubs MAXVALUE 40000"));
            assertFails("2BP01", () -> execute(stored, "DROP SEQUENCE stubs"));
            assertFails("2BP01", () -> execute(stored, "ALTER TABLE uses DROP CONSTRAINT uses_pkey"));
        }
    }

    @Test
    void format2KeepsWhatIsDerivedFromRows(@TempDir Path home) throws Exception {
        Directories.copy(resource("format-2"), home);
        for (int opening = 0; opening < 2; opening++) {
            try (Connection stored = connect(home, "")) {
                assertFails("23505", () -> execute(stored, "INSERT INTO derived (n, name) VALUES (2, 'ONE')"));
                assertFails("23505", () -> execute(stored, "INSERT INTO derived (n) VALUES (NULL)"));
                assertFails("2BP01", () -> execute(stored, "DROP FUNCTION twice"));
                assertEquals(List.of("6"), rows(stored, "UPDATE derived SET n = 3 WHERE n > 0 RETURNING doubled"));
                assertEquals(
                        List.of("2 as given large t"),
                        rows(
                                stored,
                                "SELECT sum, col_description('derived'::regclass, 3), encode(lo_get(77), 'escape'), 'glad'::varchar = 'glad'::mood FROM frozen"));
            }
        }
    }

    @Test
    void format2KeepsTheValuesAndKeysOfTheTypesThatItAdded(@TempDir Path home) throws Exception {
        Directories.copy(resource("format-2"), home);
        try (Connection stored = connect(home, "")) {
            String rest = " (1,sad) [0:1][1:1]={{1},{2}} 10.0.0.1/8 ::/0 $1.50 Ab 7 n c 12:00:00+02 [1.50,)";
            assertEquals(List.of("calm 2" + rest, "glad 1" + rest), rows(stored, "SELECT * FROM typed ORDER BY m"));
            assertFails("23505", () -> execute(stored, "INSERT INTO typed SELECT * FROM typed WHERE m = 'glad'"));
            assertFails("23505", () -> execute(stored, "INSERT INTO typed SELECT * FROM typed WHERE m = 'calm'"));
            assertFails("23514", () -> execute(stored, "UPDATE typed SET s = 0"));
            assertFails("2BP01", () -> execute(stored, "DROP TYPE mood"));
        }
    }

    @Test
    void commitsAfterAnUpgradeGoToANewLogAndSurviveACrash(@TempDir Path home, @TempDir Path crashed) throws Exception {
        Directories.copy(resource("format-1"), home);
        try (Connection stored = connect(home, "")) {
            execute(stored, "CREATE TABLE later (a int DEFAULT 7 CHECK (a > 0))", "INSERT INTO later DEFAULT VALUES");
            Directories.copy(home, crashed);
        }
        String oldLog = "log-00000002";
        assertEquals(-1, Files.mismatch(resource("format-1").resolve(oldLog), crashed.resolve(oldLog)));
        try (Connection recovered = connect(crashed, "")) {
            assertEquals(List.of("7"), rows(recovered, "TABLE later"));
            assertEquals(List.of("2500"), rows(recovered, "SELECT count(*) FROM bulk"));
        }
    }

    private static void assertSame(Connection expected, Connection stored) throws SQLException {
        for (String query : QUERIES) {
            List<String> rows = rows(expected, query);
            assertFalse(rows.isEmpty(), query);
            assertEquals(rows, rows(stored, query), query);
        }
        assertFails("23505", () -> execute(stored, "INSERT INTO bulk VALUES (77)"));
        assertFails("23514", () -> execute(stored, "UPDATE shop.kinds SET s = 1000"));
        assertFails("23503", () -> execute(stored, "UPDATE notes SET kind = 3"));
        assertFails("42P01", () -> execute(stored, "TABLE brief"));
    }

    /** The history of each version continues that of the one before. */
    private static void replayUpTo(int version, Connection connection) throws Exception {
        for (int each = 1; each <= version; each++) {
            execute(
                    connection,
                    Files.readString(resource("format-" + each + ".sql"))
                            .strip()
                            .split(";\\R"));
        }
    }

    private static Path resource(String name) throws URISyntaxException {
        return Path.of(StoredFormatTest.class.getResource("/durable/" + name).toURI());
    }
}
