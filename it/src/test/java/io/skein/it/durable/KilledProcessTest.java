package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class KilledProcessTest {
    /** Commits rows in pairs, and prints the number of each pair, until it is killed. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] arguments) throws SQLException {
            Connection connection = connect(Path.of(arguments[0]), "");
            execute(connection, "CREATE TABLE t (id serial PRIMARY KEY, pair int)");
            for (int pair = 1; pair < 1_000_000 && !System.out.checkError(); pair++) {
                execute(connection, "INSERT INTO t (pair) VALUES (" + pair + "), (" + pair + ")");
                System.out.println(pair);
                if (pair % 20 == 0) {
                    execute(connection, "CHECKPOINT");
                }
            }
        }
    }

    @Test
    void anotherProcessIsKeptOutUntilTheOwnerDiesAndThenFindsItsCommits(@TempDir Path home) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process writer = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Writer.class.getName(), home.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        int acknowledged = 0;
        try (BufferedReader pairs = writer.inputReader()) {
            while (acknowledged < 110) {
                acknowledged = Integer.parseInt(pairs.readLine());
            }
            assertFails("55006", () -> connect(home, ""));
        } finally {
            writer.destroyForcibly().waitFor();
        }
        try (Connection connection = connect(home, "")) {
            int pairs =
                    Integer.parseInt(rows(connection, "SELECT max(pair) FROM t").get(0));
            assertTrue(pairs >= acknowledged);
            assertEquals(List.of("" + 2 * pairs), rows(connection, "SELECT count(*) FROM t"));
            assertEquals(List.of("" + (2 * pairs + 1)), rows(connection, "INSERT INTO t DEFAULT VALUES RETURNING id"));
        }
    }
}
