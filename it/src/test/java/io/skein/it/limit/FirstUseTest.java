package io.skein.it.limit;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * A class whose initializer fails is unusable for good. So a new JVM tries its first query with no room at all, and then
 * with more and more, until it works.
 */
@Timeout(300)
class FirstUseTest {
    private static final String QUERY =
            "SELECT to_char(date '2001-02-03' + i, 'Mon'), count(*) FROM t WHERE i::text ~ '1' GROUP BY 1";

    private static Object[] hog;

    @Test
    void aFullHeapSpoilsNoClass() throws Exception {
        ChildJvm.run(FirstUseTest.class, "-Xmx48m", "-XX:+UseSerialGC", "-Dscarce=heap");
    }

    @Test
    void aFullStackSpoilsNoClass() throws Exception {
        ChildJvm.run(FirstUseTest.class, "-Dscarce=stack");
    }

    /** The child. */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?threads=1")) {
            execute(connection, "CREATE TABLE t (i int); INSERT INTO t VALUES (1)");
            rows(connection, "TABLE t");
            if (System.getProperty("scarce").equals("heap")) {
                tryWithGrowingHeap(connection);
            } else {
                tryWithGrowingStack(connection);
            }
            assertEquals(List.of("Feb 1"), rows(connection, QUERY));
        }
    }

    private static void tryWithGrowingHeap(Connection connection) {
        try {
            while (true) {
                hog = new Object[] {hog, new byte[100_000]};
            }
        } catch (OutOfMemoryError full) {
            while (hog != null && !succeeds(connection)) {
                hog = (Object[]) hog[0];
            }
            hog = null;
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private static boolean tryWithGrowingStack(Connection connection) {
        try {
            return tryWithGrowingStack(connection) || succeeds(connection);
        } catch (StackOverflowError full) {
            return false;
        }
    }

    private static boolean succeeds(Connection connection) {
        try {
            execute(connection, QUERY);
            return true;
        } catch (SQLException | Error failure) {
            return false;
        }
    }
}
