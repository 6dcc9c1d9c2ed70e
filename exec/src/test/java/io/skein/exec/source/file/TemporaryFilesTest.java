package io.skein.exec.source.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.core.memory.TemporaryDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What statements that name files may do to the engine's temporary files. */
class TemporaryFilesTest {
    @TempDir
    private Path directory;

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkToASpillFileIsClosedToSql() throws Exception {
        assertClosed(
                Files.createSymbolicLink(directory.resolve("link"), new TemporaryDirectory(directory).createFile()));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSpillFileThatHasLostItsNameIsClosedToo() throws Exception {
        Path spill = new TemporaryDirectory(directory).createFile();
        try (InputStream held = Files.newInputStream(spill);
                Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            Path descriptor =
                    descriptors.filter(link -> leadsTo(link, spill)).findFirst().orElseThrow();
            Files.delete(spill);
            assertEquals(-1, held.read());
            assertClosed(descriptor);
        }
    }

    @Test
    void copyRemovesTheDraftOfAKilledProcessAndNothingElse() throws Exception {
        Path orphan = Files.writeString(directory.resolve(TemporaryDirectory.newName(Integer.MAX_VALUE)), "1");
        Path other = Files.writeString(directory.resolve("skein-notes.spill"), "1");
        execute("COPY t TO '" + directory.resolve("out") + "'");
        assertEquals(List.of(false, true), List.of(Files.exists(orphan), Files.exists(other)));
    }

    private static void assertClosed(Path file) {
        for (String statement : List.of("SELECT * FROM read_csv('%s')", "COPY t FROM '%s'", "COPY t TO '%s'")) {
            assertEquals(
                    "42501",
                    assertThrows(SQLException.class, () -> execute(statement.formatted(file)))
                            .getSQLState());
        }
    }

    private static void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?file_access=on");
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t (a int)");
            statement.execute(sql);
        }
    }

    private static boolean leadsTo(Path link, Path file) {
        try {
            return Files.isSameFile(link, file);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
