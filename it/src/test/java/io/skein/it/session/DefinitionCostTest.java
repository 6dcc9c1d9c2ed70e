package io.skein.it.session;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.skein.Database;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A step that visits every relation allocates for each, so what a definition allocates must not grow with their number. */
class DefinitionCostTest {
    private static final List<String> STATEMENTS = List.of(
            "CREATE SCHEMA s",
            "CREATE TABLE s.t (id serial PRIMARY KEY)",
            "ALTER SEQUENCE s.t_id_seq RENAME TO ids",
            "TRUNCATE s.t RESTART IDENTITY",
            "DROP TABLE s.t",
            "DROP SCHEMA s");

    private static final int ROUNDS = 4;

    @Test
    void aDefinitionAllocatesNoMoreAmongManyTables() throws SQLException {
        long[] few = allocations(20);
        long[] many = allocations(2000);
        for (int i = 0; i < few.length; i++) {
            assertTrue(many[i] < 2 * few[i] + 10_000, STATEMENTS.get(i) + ": " + few[i] + " and " + many[i] + " bytes");
        }
    }

    /** The least that each statement takes in some rounds. */
    private static long[] allocations(int tables) throws SQLException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] least = new long[STATEMENTS.size()];
        Arrays.fill(least, Long.MAX_VALUE);
        try (Database database = Database.inMemory();
                Connection connection = database.connect()) {
            for (int table = 0; table < tables; table++) {
                execute(connection, "CREATE SCHEMA s" + table, "CREATE TABLE t" + table + " (id serial PRIMARY KEY)");
            }
            for (int step = 0; step < ROUNDS * least.length; step++) {
                int i = step % least.length;
                long before = threads.getCurrentThreadAllocatedBytes();
                execute(connection, STATEMENTS.get(i));
                least[i] = Math.min(least[i], threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        return least;
    }
}
