package io.skein.it.limit;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Updates can make a group far larger than any load would, and it must be sealed all the same. */
@Timeout(120)
class WideCompactionTest {
    private static final String BODY = "CASE WHEN id % 7 > 0 THEN id || repeat('x', 400) END";
    private static final String AMOUNT =
            "CASE WHEN id > 30000 THEN (id || repeat('9', 100))::numeric ELSE id / 4.0 END";

    @Test
    void aGroupThatIsLargerThanAVectorIsSealed(@TempDir Path home) throws Exception {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + home)) {
            // The child's heap has no room for these values.
            execute(
                    connection,
                    "CREATE TABLE film AS SELECT i AS id, 0 AS views, repeat('z', CASE i WHEN 5 THEN 9000000 END) AS data"
                            + " FROM generate_series(1, 9000) i",
                    "UPDATE film SET data = repeat('w', 8388000) WHERE id = 7");
        }
        ChildJvm.run(WideCompactionTest.class, "-Xmx64m", "-Dhome=" + home);
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + home)) {
            assertEquals(
                    List.of("5 t", "7 t"),
                    rows(
                            connection,
                            "SELECT id, data IN (repeat('z', 9000000), repeat('w', 8388000)) FROM film WHERE data > 'a' ORDER BY id"));
        }
    }

    /** The child. */
    public static void main(String[] arguments) throws SQLException, IOException {
        Path home = Path.of(System.getProperty("home"));
        String url = "jdbc:skein:" + home + "?threads=2";
        try (Connection connection = DriverManager.getConnection(url)) {
            execute(
                    connection,
                    "INSERT INTO film SELECT i, 0 FROM generate_series(9001, 17000) i",
                    "DELETE FROM film WHERE id BETWEEN 10 AND 5000",
                    "CREATE TABLE doc (id int PRIMARY KEY, body text, amount numeric, scan text)",
                    "INSERT INTO doc SELECT generate_series(1, 40000)",
                    "UPDATE doc SET body = " + BODY + ", amount = " + AMOUNT,
                    "CHECKPOINT");
            assertSealed(home, connection);
            // So few rows would not be worth sealing if they were narrow, and their batches would overflow if sized by
            // the average.
            for (int id = 20_001; id <= 20_040; id++) {
                execute(connection, "UPDATE doc SET scan = repeat('y', 420000) WHERE id = " + id);
            }
            execute(connection, "UPDATE doc SET id = id", "CHECKPOINT");
            assertSealed(home, connection);
        }
        try (Connection connection = DriverManager.getConnection(url)) {
            assertSealed(home, connection);
            assertEquals(List.of("16800000"), rows(connection, "SELECT sum(length(scan)) FROM doc"));
        }
    }

    private static void assertSealed(Path home, Connection connection) throws SQLException, IOException {
        assertTrue(Files.size(home.resolve("checkpoint")) < 100_000);
        String same = "body IS NOT DISTINCT FROM " + BODY + " AND amount = " + AMOUNT;
        assertEquals(List.of("40000"), rows(connection, "SELECT count(*) FROM doc WHERE " + same));
        assertEquals(List.of("4000"), rows(connection, "SELECT count(*) FROM doc WHERE id % 10 = 0 AND " + same));
        assertEquals(List.of("t"), rows(connection, "SELECT " + same + " FROM doc WHERE id = 39999"));
        assertEquals(List.of("10000"), rows(connection, "SELECT count(*) FROM doc WHERE amount > 10000"));
        assertEquals(List.of("9999"), rows(connection, "SELECT id FROM doc WHERE body BETWEEN '9999x' AND '9999y'"));
    }
}
