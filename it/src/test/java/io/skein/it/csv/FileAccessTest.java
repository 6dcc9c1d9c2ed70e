package io.skein.it.csv;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
class FileAccessTest {
    private static final List<String> STATEMENTS =
            List.of("SELECT * FROM read_csv('%s')", "COPY t FROM '%s'", "COPY t TO '%s'");

    @TempDir
    private Path root;

    private Path inside;
    private Path outside;

    @BeforeEach
    void makeFiles() throws IOException {
        inside = Files.createDirectory(root.resolve("data"));
        outside = Files.createDirectory(root.resolve("data-other"));
        Files.writeString(inside.resolve("a.csv"), "1\n");
        Files.writeString(outside.resolve("b.csv"), "2\n");
        Files.createSymbolicLink(inside.resolve("folder"), outside);
        Files.createSymbolicLink(inside.resolve("file"), outside.resolve("b.csv"));
        Files.createSymbolicLink(inside.resolve("dangling"), outside.resolve("new.csv"));
    }

    @Test
    void aDirectoryBoundsEveryStatement() throws Exception {
        try (Connection connection = connect("mem:", inside.toString())) {
            execute(connection, "CREATE TABLE t (a int)", "COPY t FROM 'a.csv'", "COPY t TO '../data/c.csv'");
            assertEquals(List.of("1"), rows(connection, "SELECT * FROM read_csv('c.csv')"));
            for (String statement : STATEMENTS) {
                for (String name : List.of(
                        outside + "/b.csv",
                        "../data-other/b.csv",
                        "../absent",
                        "file",
                        "folder/b.csv",
                        "folder/new.csv",
                        "folder/../x")) {
                    assertFails("42501", () -> execute(connection, statement.formatted(name)));
                }
                assertFails("58P01", () -> execute(connection, statement.formatted("absent/../file")));
            }
            execute(connection, "COPY t TO 'dangling'");
        }
        assertEquals("2\n", Files.readString(outside.resolve("b.csv")));
        assertFalse(Files.exists(outside.resolve("new.csv")));
    }

    @Test
    void offRefusesEveryFileAndCannotBeUndone() throws Exception {
        try (Connection connection = connect("mem:sealed", "off");
                Connection later = DriverManager.getConnection("jdbc:skein:mem:sealed?keep_open=false")) {
            execute(connection, "CREATE TABLE t (a int)");
            assertFails("55P02", () -> execute(later, "SET file_access = on"));
            assertFails("55P02", () -> connect("mem:sealed", "on"));
            assertEquals(List.of("off"), rows(later, "SHOW file_access"));
            for (String statement : STATEMENTS) {
                assertFails("42501", () -> execute(later, statement.formatted(inside.resolve("a.csv"))));
            }
        }
    }

    @Test
    void byDefaultNoFileIsOpenAndTheRefusalSaysHowToAllowSome() throws Exception {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:")) {
            execute(connection, "CREATE TABLE t (a int)");
            for (String statement : STATEMENTS) {
                String sql = statement.formatted(inside.resolve("a.csv"));
                String refusal =
                        assertFails("42501", () -> execute(connection, sql)).getMessage();
                assertTrue(refusal.contains("file_access=/that/directory"), refusal);
            }
        }
    }

    @Test
    void theFilesOfOpenDatabasesAreClosedToEveryDatabase() throws Exception {
        Path home = inside.resolve("db");
        try (Connection own = connect(home.toString(), inside.toString());
                Connection other = connect("mem:", "on")) {
            Files.createSymbolicLink(inside.resolve("symbolic"), home);
            Files.createLink(inside.resolve("hard"), home.resolve("lock"));
            for (Connection connection : List.of(own, other)) {
                execute(connection, "CREATE TABLE t (a int)", "COPY t FROM '" + home + "/../a.csv'");
                for (String statement : STATEMENTS) {
                    for (String name :
                            List.of("db", "db/lock", "db/new.csv", "../data/db/lock", "symbolic/new.csv", "hard")) {
                        assertFails("42501", () -> execute(connection, statement.formatted(inside.resolve(name))));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sslcert", "sslkey", "sslrootcert", "sslcrl", "passfile"})
    void aSubscriptionNamesOnlyFilesThatAreAllowed(String option) throws Exception {
        ServerSocket publisher = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        int port = publisher.getLocalPort();
        String create =
                "CREATE SUBSCRIPTION s CONNECTION 'host=127.0.0.1 port=" + port + " " + option + "=%s' PUBLICATION p";
        try (publisher;
                Connection closed = connect("mem:", "off");
                Connection bounded = connect("mem:", inside.toString())) {
            assertFails("42501", () -> execute(closed, create.formatted(inside.resolve("a.csv"))));
            assertFails("42501", () -> execute(bounded, create.formatted(outside.resolve("b.csv"))));
            assertFails("42501", () -> execute(bounded, create.formatted("a.csv")));
        }
    }

    @Test
    void theDirectoryMustExist() {
        assertFails("22023", () -> connect("mem:", root.resolve("absent").toString()));
    }

    private static Connection connect(String location, String access) throws SQLException {
        Properties options = new Properties();
        options.setProperty("file_access", access);
        return DriverManager.getConnection("jdbc:skein:" + location, options);
    }
}
