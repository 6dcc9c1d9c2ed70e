package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Reading the lock file makes POSIX release the reader's lock on it, and the directory must stay locked all the same. */
@Timeout(120)
class DirectoryLockTest {
    @TempDir
    Path scratch;

    /** The other process, which says for each directory whether it opens. */
    public static void main(String[] directories) {
        for (String directory : directories) {
            try {
                connect(Path.of(directory), "").close();
                System.out.println("opens");
            } catch (SQLException e) {
                System.out.println(e.getSQLState());
            }
        }
    }

    @Test
    void aDirectoryThatItsOwnerHasCopiedStaysLockedAndTheCopyOpens() throws Exception {
        Path home = scratch.resolve("db");
        Path copy = scratch.resolve("copy");
        try (Connection connection = connect(home, "")) {
            execute(connection, "CREATE TABLE t (a int)");
            Files.copy(home.resolve("lock"), Directories.copy(home, copy).resolve("lock"));
            assertEquals(List.of("55006", "opens"), openInAnotherProcess(home, copy));
        }
        assertEquals(List.of("opens"), openInAnotherProcess(home));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOwnerInAnotherContainerKeepsItsLockOnlyWhileItLives() throws Exception {
        Path home = scratch.resolve("db");
        String elsewhere;
        try (Connection connection = connect(home, "")) {
            execute(connection, "CREATE TABLE t (a int)");
            elsewhere = Files.readString(home.resolve("lock")).replace("pid:[", "pid:[1");
            Files.writeString(home.resolve("lock"), elsewhere);
            assertEquals(List.of("55006"), openInAnotherProcess(home));
        }
        Files.writeString(home.resolve("lock"), elsewhere);
        connect(home, "").close();
    }

    @Test
    void aNoteOfAProcessThatLivesButHasNoSuchDatabaseOpenLocksNothing() throws Exception {
        Path home = scratch.resolve("db");
        byte[] note;
        try (Connection connection = connect(home, "")) {
            execute(connection, "CREATE TABLE t (a int)");
            note = Files.readAllBytes(home.resolve("lock"));
        }
        Files.write(home.resolve("lock"), note);
        assertEquals(List.of("opens"), openInAnotherProcess(home));
    }

    private static List<String> openInAnotherProcess(Path... directories) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                DirectoryLockTest.class.getName()));
        Stream.of(directories).map(Path::toString).forEach(command::add);
        Process other = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> answers = other.inputReader().lines().toList();
        other.waitFor();
        return answers;
    }
}
