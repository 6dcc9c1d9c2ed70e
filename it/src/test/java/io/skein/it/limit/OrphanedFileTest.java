package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The temporary files of a process are left alone while it lives, and removed once it has been killed. */
@Timeout(120)
class OrphanedFileTest {
    @TempDir
    Path directory;

    @Test
    void openingADatabaseRemovesOnlyTheFilesOfTheDead() throws Exception {
        Set<Path> foreign = Set.of(
                Files.writeString(directory.resolve("skein-notes.spill"), "mine"),
                Files.createDirectory(directory.resolve("skein-1-2-3.spill")));
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        // Its digits are not ASCII.
                        "-Duser.language=fa",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OrphanedFileTest.class.getName(),
                        directory.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertEquals('!', child.getInputStream().read());
            Set<Path> all = files();
            assertTrue(all.size() > foreign.size());
            connect(directory.toString()).close();
            assertEquals(all, files());
        } finally {
            child.destroyForcibly().waitFor();
        }
        connect(directory.toString()).close();
        assertEquals(foreign, files());
    }

    /** The child, which leaves a sort that has spilled open until it is killed. */
    public static void main(String[] arguments) throws SQLException, IOException {
        try (Connection connection = connect(arguments[0])) {
            connection.createStatement().executeQuery("SELECT i FROM generate_series(1, 100000) i ORDER BY -i");
            System.out.println('!');
            System.in.read();
        }
    }

    private static Connection connect(String temporary) throws SQLException {
        Properties options = new Properties();
        options.setProperty("temp_directory", temporary);
        return DriverManager.getConnection("jdbc:skein:mem:?threads=1&work_mem=64kB", options);
    }

    private Set<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.collect(Collectors.toSet());
        }
    }
}
