package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.jdbc.Queries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A process that is killed leaves no temporary file, and other programs' files stay. */
@Timeout(120)
class OrphanedFileTest {
    @TempDir
    Path directory;

    @Test
    void aKilledProcessLeavesNothing() throws Exception {
        Set<Path> foreign = Set.of(
                Files.writeString(directory.resolve("skein-notes.spill"), "mine"),
                Files.writeString(directory.resolve("skein-99999999-1700000000000-4.spill"), "mine too"),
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
        } finally {
            child.destroyForcibly().waitFor();
        }
        assertEquals(foreign, files());
        connect(directory.toString()).close();
        assertEquals(foreign, files());
    }

    /** The child, which leaves a sort that has spilled open until it is killed. */
    public static void main(String[] arguments) throws SQLException, IOException {
        try (Connection connection = connect(arguments[0])) {
            Statement sort = connection.createStatement();
            connection.setAutoCommit(false);
            sort.setFetchSize(10);
            sort.executeQuery("SELECT i FROM generate_series(1, 100000) i ORDER BY -i");
            Connection other = DriverManager.getConnection("jdbc:skein:mem:spilling");
            List<String> spilled = Queries.rows(other, "SELECT max(spilled_bytes) > 0 FROM skein_queries");
            System.out.println(spilled.equals(List.of("t")) ? '!' : '?');
            System.in.read();
        }
    }

    private static Connection connect(String temporary) throws SQLException {
        Properties options = new Properties();
        options.setProperty("temp_directory", temporary);
        return DriverManager.getConnection("jdbc:skein:mem:spilling?keep_open=false&threads=1&work_mem=64kB", options);
    }

    private Set<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.collect(Collectors.toSet());
        }
    }
}
