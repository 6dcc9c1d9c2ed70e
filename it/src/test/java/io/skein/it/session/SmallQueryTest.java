package io.skein.it.session;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Small queries use their session's state again, which must save memory and not let one affect another. */
class SmallQueryTest {
    private Connection connection;

    @BeforeEach
    void open() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:small?keep_open=false");
        execute(connection, "CREATE TABLE t (id int); INSERT INTO t VALUES (1), (2), (3)");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    /** While the JVM's heap grows, the first touch of each page costs more than several look-ups. */
    @Test
    void aPreparedLookUpAllocatesLittle() throws SQLException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        try (PreparedStatement lookUp = connection.prepareStatement("SELECT id FROM t WHERE id = ?")) {
            for (int round = 0; round < 20; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                lookUp.setInt(1, 2);
                assertEquals(1, count(lookUp.executeQuery()));
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        assertTrue(least < 800, least + " bytes");
    }

    @Test
    void anOpenResultDoesNotSeeTheTransactionsThatFollowItsOwn() throws SQLException {
        execute(connection, "SET debug_batch_size = 1");
        try (Statement reader = connection.createStatement()) {
            assertEquals(3, count(reader.executeQuery("TABLE t")));
            ResultSet open = reader.executeQuery("TABLE t UNION ALL TABLE t");
            execute(connection, "BEGIN; DELETE FROM t");

            assertEquals(6, count(open));
            execute(connection, "COMMIT");
            assertEquals(0, count(reader.executeQuery("TABLE t")));
        }
    }

    @Test
    void aQueryAfterARepeatableReadSeesLaterCommits() throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:skein:mem:small?keep_open=false");
                Statement reader = connection.createStatement()) {
            execute(connection, "BEGIN ISOLATION LEVEL REPEATABLE READ; TABLE t; COMMIT");
            execute(other, "DELETE FROM t WHERE id = 1");

            assertEquals(2, count(reader.executeQuery("TABLE t")));
        }
    }

    private static int count(ResultSet rows) throws SQLException {
        int count = 0;
        while (rows.next()) {
            count++;
        }
        return count;
    }
}
