package io.skein.it.partition;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A step that visits every partition allocates for each, so what a statement allocates must not grow with their number. */
class PartitionCostTest {
    private static final List<String> STATEMENTS = List.of(
            "SELECT * FROM p WHERE id = #",
            "SELECT #, max(id) FROM p",
            "SELECT #, * FROM p JOIN c USING (id) WHERE id BETWEEN # AND # + 12",
            "INSERT INTO p VALUES (# + 1, 0)",
            "INSERT INTO c VALUES (# + 1) ON CONFLICT DO NOTHING",
            "UPDATE p SET v = v + 1 WHERE id = #",
            "UPDATE p SET id = id + 11 WHERE id = # + 1",
            "DELETE FROM p WHERE id = # + 12",
            "ALTER TABLE c DETACH PARTITION c_#",
            "DROP TABLE c_#");

    private static final int ROUNDS = 4;

    @Test
    void aPrunedStatementAllocatesNoMoreAmongManyPartitions() throws SQLException {
        long[] few = allocations(20);
        long[] many = allocations(1000);
        for (int i = 0; i < few.length; i++) {
            assertTrue(many[i] < 2 * few[i] + 10_000, STATEMENTS.get(i) + ": " + few[i] + " and " + many[i] + " bytes");
        }
    }

    /** The least that each statement takes in some rounds, since the first to follow DDL fills caches. */
    private static long[] allocations(int partitions) throws SQLException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] least = new long[STATEMENTS.size()];
        Arrays.fill(least, Long.MAX_VALUE);
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:cost?keep_open=false");
                Statement statement = connection.createStatement()) {
            createTables(statement, partitions);
            for (int i = 0; i < least.length; i++) {
                for (int round = 0; round < ROUNDS; round++) {
                    String sql = STATEMENTS.get(i).replace("#", Integer.toString(10 * round));
                    long before = threads.getCurrentThreadAllocatedBytes();
                    statement.execute(sql);
                    least[i] = Math.min(least[i], threads.getCurrentThreadAllocatedBytes() - before);
                }
            }
        }
        return least;
    }

    private static void createTables(Statement statement, int partitions) throws SQLException {
        statement.execute("CREATE TABLE p (id int PRIMARY KEY, v int) PARTITION BY RANGE (id)");
        statement.execute(
                "CREATE TABLE c (id int PRIMARY KEY REFERENCES p ON UPDATE CASCADE ON DELETE CASCADE) PARTITION BY RANGE (id)");
        for (int from = 0; from < 10 * partitions; from += 10) {
            for (String table : List.of("p", "c")) {
                statement.execute("CREATE TABLE %1$s_%2$d PARTITION OF %1$s FOR VALUES FROM (%2$d) TO (%3$d)"
                        .formatted(table, from, from + 10));
            }
        }
        statement.execute(
                "INSERT INTO p SELECT i, 0 FROM generate_series(0, %d, 10) s(i)".formatted(10 * partitions - 1));
    }
}
