package io.skein.it.limit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Databases without limits of their own share the default ones. */
@Timeout(300)
class SharedLimitsTest {
    private static final String MEGABYTE =
            "INSERT INTO b SELECT repeat(md5(g::text), 32) FROM generate_series(1, 1000) g";

    /** The heap may take all memory, so the defaults are at their least. The test fills them. */
    @Test
    void oneDatabaseLeavesTheOthersTheRestAndReturnsItsShare(@TempDir Path directory) throws Exception {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        ChildJvm.run(SharedLimitsTest.class, "-Xmx" + memory, "-Ddirectory=" + directory);
    }

    public static void main(String[] arguments) throws SQLException {
        try (Connection neighbour = open("mem:");
                Connection own = open("mem:?storage_limit=16MB");
                Connection durable = open(System.getProperty("directory"))) {
            try (Connection greedy = open("mem:")) {
                String limit = "SELECT limit_bytes / 900000 FROM skein_memory WHERE pool = 'tables'";
                int most = Integer.parseInt(Shape.outcome(greedy, limit));
                for (int i = 0; i < most && Shape.outcome(greedy, MEGABYTE).isEmpty(); i++) {
                    assertEquals("0", Shape.outcome(neighbour, "SELECT count(*) FROM b"));
                }

                // The last insert may have met rows that the compactor held twice for a moment.
                String loaded = "";
                for (int i = 0; i < most / 10 && loaded.isEmpty(); i++) {
                    loaded = Shape.outcome(greedy, MEGABYTE.replace("1000", "10000"));
                }

                assertEquals("error 53200", Shape.outcome(neighbour, MEGABYTE.replace("1000", "10000")));
                assertEquals("", Shape.outcome(own, MEGABYTE));
                assertEquals("", Shape.outcome(durable, MEGABYTE.replace("1000", "10000")));
            }
            assertEquals("", Shape.outcome(neighbour, MEGABYTE.replace("1000", "10000")));
        }
    }

    private static Connection open(String location) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:skein:" + location);
        assertEquals("", Shape.outcome(connection, "CREATE TABLE b (s text)"));
        return connection;
    }
}
