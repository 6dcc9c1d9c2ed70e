package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Database;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLSyntaxErrorException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class DriverTest {
    private static final String CREATE = "CREATE TABLE t AS SELECT 1 AS a";
    private static final String READ = "SELECT a FROM t";

    @Test
    void aReadOnlyConnectionRefusesWritesUnderAutocommitToo() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:")) {
            connection.setReadOnly(true);
            assertFails("25006", () -> execute(connection, "CREATE TABLE t (a int)"));
            connection.setReadOnly(false);
            execute(connection, "CREATE TABLE t (a int)");
        }
    }

    @Test
    void keepsANamedDatabaseUntilAConnectionLetsItGo() throws SQLException {
        try (Connection first = connect("mem:outliving")) {
            execute(first, CREATE);
        }
        try (Connection releasing = connect("mem:outliving?keep_open=false");
                Connection another = connect("mem:outliving")) {
            assertEquals(List.of("1"), rows(releasing, READ));
            assertEquals(List.of("1"), rows(another, READ));
        }
        try (Connection later = connect("mem:outliving?keep_open=false")) {
            assertFails("42P01", () -> rows(later, READ));
        }
    }

    @Test
    void leavesADatabaseOfTheJavaApiToItsHandle() throws SQLException {
        try (Database handle = Database.inMemory("owned");
                Connection connection = connect("mem:owned")) {
            execute(connection, CREATE);
        }
        try (Connection later = connect("mem:owned?keep_open=false")) {
            assertFails("42P01", () -> rows(later, READ));
        }
    }

    @Test
    void keepsAnUnnamedDatabasePrivate() throws SQLException {
        try (Connection first = connect("mem:");
                Connection second = connect("mem:")) {
            execute(first, CREATE);
            assertFails("42P01", () -> rows(second, READ));
        }
    }

    @Test
    void takesOptionsAsPropertiesAndLeavesThemUnchanged() throws SQLException {
        Properties properties = new Properties();
        properties.putAll(Map.of("threads", 3, "user", "ignored"));
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:", properties)) {
            assertEquals(List.of("3"), rows(connection, "SHOW threads"));
        }
        assertEquals(Map.of("threads", 3, "user", "ignored"), properties);
    }

    @Test
    void refusesAPropertyWhoseEffectItCannotHave() {
        assertFails("0A000", () -> connect("mem:?autosave=always"));
        assertFails("42601", () -> connect("mem:?options=-x"));
        assertFails("42704", () -> connect("mem:?options=-c+statement_timeot=1"));
    }

    @Test
    void takesASettingAsAPropertyUnlessTheUrlHasIt() throws SQLException {
        Properties defaults = new Properties();
        defaults.setProperty("statement_timeout", "7min");
        Properties properties = new Properties(defaults);
        properties.setProperty("timezone", "Europe/Paris");
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?TimeZone=Asia/Tokyo", properties)) {
            assertEquals(List.of("7min"), rows(connection, "SHOW statement_timeout"));
            assertEquals(List.of("Asia/Tokyo"), rows(connection, "SHOW TimeZone"));
        }
    }

    @Test
    void takesASettingInTheUrl() throws SQLException {
        try (Connection connection = connect("mem:?TimeZone=Asia%2FTokyo")) {
            assertEquals(List.of("Asia/Tokyo"), rows(connection, "SHOW TimeZone"));
        }
    }

    @Test
    void namesABadOption() {
        assertFails("42704", () -> connect("mem:?thread=2"));
        for (String option : List.of("threads", "threads=many", "threads=0", "memory_limit=lots", "temp_directory=%")) {
            String message =
                    assertFails("22023", () -> connect("mem:?" + option)).getMessage();
            assertTrue(message.contains(option.replaceFirst("=.*", "")), message);
        }
    }

    @Test
    void rollsBackWhenAConnectionCloses() throws SQLException {
        try (Connection reader = connect("mem:closing?keep_open=false")) {
            try (Connection writer = connect("mem:closing?keep_open=false")) {
                writer.setAutoCommit(false);
                execute(writer, CREATE);
            }
            assertFails("42P01", () -> rows(reader, READ));
        }
    }

    @Test
    void holdsAResultThatIsLargerThanTheMemoryLimit() throws SQLException {
        try (Connection connection = connect("mem:?memory_limit=2MB");
                ResultSet result = connection
                        .createStatement()
                        .executeQuery("SELECT g + 1, repeat('x', 100) FROM generate_series(1, 100000) g")) {
            assertEquals(List.of("t"), rows(connection, "SELECT max(spilled_bytes) > 0 FROM skein_queries"));
            List<String> all = rows(result);
            assertEquals(100_000, all.size());
            assertEquals("100001 " + "x".repeat(100), all.get(all.size() - 1));
        }
    }

    @Test
    void saysWhereAnErrorIs() throws SQLException {
        try (Connection connection = connect("mem:")) {
            SQLException error = assertFails("42703", () -> execute(connection, "SELECT '😀',\n  absent + 1"));
            assertInstanceOf(SQLSyntaxErrorException.class, error);
            assertEquals(
                    "42703: column \"absent\" does not exist (position 15: line 2, column 3, at \"absent + 1\")",
                    error.getMessage());
        }
    }

    @Test
    void throwsTheSubclassThatFrameworksLookFor() throws SQLException {
        try (Connection connection = connect("mem:")) {
            execute(connection, "CREATE TABLE t (a int NOT NULL)");
            assertThrows(SQLDataException.class, () -> execute(connection, "SELECT 'x'::int"));
            assertThrows(
                    SQLIntegrityConstraintViolationException.class,
                    () -> execute(connection, "INSERT INTO t VALUES (NULL)"));
            assertThrows(SQLFeatureNotSupportedException.class, () -> connection.prepareCall("CALL p()"));
        }
    }

    private static Connection connect(String location) throws SQLException {
        return DriverManager.getConnection("jdbc:skein:" + location);
    }
}
