package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.durable.Directories.last;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A database keeps its own files from other users, and its hands off the files of others. */
class OwnFilesTest {
    private static final String CREATE = "CREATE TABLE t AS SELECT i, md5(i::text) FROM generate_series(1, 10000) i";

    @TempDir
    Path scratch;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void allThatItMakesIsPrivate() throws SQLException, IOException {
        Path parent = scratch.resolve("made");
        try (Connection connection =
                connect(parent.resolve("too/db"), "?work_mem=64kB&temp_directory=" + parent.resolve("a/temp"))) {
            execute(connection, CREATE, "CHECKPOINT", "CREATE TABLE sorted AS SELECT * FROM t ORDER BY md5");
            assertEquals("rwx------", modeOf(parent.resolve("a/temp")));
            assertEquals(List.of(), exposedIn(parent));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void openingClosesAnExposedDatabaseButNotADirectoryThatItShares() throws SQLException, IOException {
        Path home = scratch.resolve("db");
        try (Connection connection = connect(home, "")) {
            execute(connection, CREATE);
        }
        expose(home);
        connect(home, "").close();
        assertEquals(List.of(), exposedIn(home));

        Path notes = Files.writeString(home.resolve("notes"), "for everyone");
        expose(home);
        connect(home, "").close();
        assertEquals(List.of(home, notes), exposedIn(home));
    }

    @Test
    void filesOfOthersThatAreNamedLikeOursStayAndDoNoHarm() throws SQLException, IOException {
        Path home = Files.createDirectory(scratch.resolve("db"));
        List<Path> foreign = new ArrayList<>();
        for (String name : List.of(
                "data-00000001",
                "data-20240131",
                "log-1",
                "log-00000001",
                "log-00000003",
                "log-00000005",
                "log-20240131",
                "checkpoint.new",
                "checkpoint.new-00000001",
                "reserve-00000001")) {
            foreign.add(Files.writeString(home.resolve(name), "a file of the application, called " + name));
        }
        foreign.add(Files.createFile(home.resolve("data-00000003")));
        Files.createDirectory(home.resolve("data-00000002"));
        Path crashed;
        Map<String, byte[]> contents = new HashMap<>();
        try (Connection connection = connect(home, "")) {
            execute(connection, CREATE, "CHECKPOINT", "INSERT INTO t VALUES (0)");
            foreign.add(Files.copy(last(home, "data-0"), home.resolve("data-20240201")));
            foreign.add(Files.copy(home.resolve("log-00000004"), home.resolve("log-20240201")));
            for (Path file : foreign) {
                contents.put(file.getFileName().toString(), Files.readAllBytes(file));
            }
            crashed = Directories.copy(home, scratch.resolve("crashed"));
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                assertEquals(List.of("10001"), rows(connection, "SELECT count(*) FROM t"));
                execute(connection, "DROP TABLE t", "CHECKPOINT", CREATE, "CHECKPOINT");
            }
            for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                assertArrayEquals(file.getValue(), Files.readAllBytes(directory.resolve(file.getKey())), file.getKey());
            }
        }
    }

    private static void expose(Path directory) throws IOException {
        for (Path path : tree(directory)) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }

    private static List<Path> exposedIn(Path directory) throws IOException {
        List<Path> exposed = new ArrayList<>();
        for (Path path : tree(directory)) {
            if (!modeOf(path).endsWith("------")) {
                exposed.add(path);
            }
        }
        return exposed;
    }

    private static String modeOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    private static List<Path> tree(Path directory) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.sorted().toList();
        }
    }
}
