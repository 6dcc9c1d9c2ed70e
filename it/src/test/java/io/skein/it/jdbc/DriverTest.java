package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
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
    void sharesANamedDatabaseUntilItsLastConnectionCloses() throws SQLException {
        try (Connection first = connect("mem:shared");
                Connection second = connect("mem:shared")) {
            execute(first, CREATE);
            assertEquals(List.of("1"), rows(second, READ));
        }
        try (Connection later = connect("mem:shared")) {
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
        properties.putAll(Map.of("keep_open", true, "user", "ignored"));
        try (Connection first = DriverManager.getConnection("jdbc:skein:mem:kept", properties)) {
            execute(first, CREATE);
        }
        assertEquals(Map.of("keep_open", true, "user", "ignored"), properties);
        try (Connection later = connect("mem:kept")) {
            assertEquals(List.of("1"), rows(later, READ));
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
        try (Connection reader = connect("mem:closing")) {
            try (Connection writer = connect("mem:closing")) {
                writer.setAutoCommit(false);
                execute(writer, CREATE);
            }
            assertFails("42P01", () -> rows(reader, READ));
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
