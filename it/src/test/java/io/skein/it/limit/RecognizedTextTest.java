package io.skein.it.limit;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A text that differs from a recent one only in a literal is not parsed, but it may find the heap full all the same. */
class RecognizedTextTest {
    private static final String QUERY = "SELECT n FROM t WHERE s = '#'";

    @Test
    void aLiteralThatDoesNotFitTheHeapGetsItsSqlState() throws Exception {
        ChildJvm.run(RecognizedTextTest.class, "-Xmx160m", "-XX:+UseG1GC");
    }

    /** The child. */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:")) {
            execute(connection, "CREATE TABLE t AS SELECT 1 AS n, 'a' AS s");
            for (String value : List.of("a", "b", "c", "d")) {
                rows(connection, QUERY.replace("#", value));
            }
            String huge = QUERY.replace("#", "x".repeat(55 << 20));

            assertFails("53200", () -> rows(connection, huge));
            assertEquals(List.of("1"), rows(connection, QUERY.replace("#", "a")));
        }
    }
}
