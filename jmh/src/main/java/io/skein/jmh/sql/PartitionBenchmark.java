package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * {@code partbench}, from the pgsql-hackers thread "Small performance tweak to run-time partition pruning": a prepared
 * look-up that needs one partition, here of five rows. H2 has the same rows in one indexed table.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class PartitionBenchmark extends SqlBenchmark {
    private static final long KEYS_PER_PARTITION = 100_000;
    private static final int ROWS_PER_PARTITION = 5;

    /** How the rows are stored and found. */
    public enum Access {
        PRUNING_ON,
        PRUNING_OFF,
        H2_INDEX
    }

    /** The table and its look-up. */
    public static class Partbench extends OpenDatabase {
        @Param
        public Access access;

        @Param({"1", "300", "10000"})
        public int partitions;

        private final SplittableRandom random = new SplittableRandom(1);
        private PreparedStatement lookup;

        @Override
        Client connect() throws SQLException {
            return (access == Access.H2_INDEX ? Engine.H2 : Engine.SKEIN).inMemory();
        }

        @Override
        void load() throws SQLException {
            String table =
                    "CREATE TABLE partbench (id bigint NOT NULL, i1 int NOT NULL, i2 int NOT NULL, i3 int NOT NULL, i4 int NOT NULL, i5 int NOT NULL";
            if (access == Access.H2_INDEX) {
                client.execute(table + ", PRIMARY KEY (id))");
            } else {
                client.execute(
                        table + ") PARTITION BY RANGE (id)",
                        "SET enable_partition_pruning = " + (access == Access.PRUNING_ON));
                createPartitions();
            }
            try (PreparedStatement insert =
                    client.connection().prepareStatement("INSERT INTO partbench VALUES (?, 1, 2, 3, 4, 5)")) {
                for (int row = 0; row < rows(); row++) {
                    insert.setLong(1, idOf(row));
                    insert.addBatch();
                }
                insert.executeBatch();
            }
        }

        @Setup(Level.Iteration)
        public void prepare() throws SQLException {
            lookup = client.connection().prepareStatement("SELECT * FROM partbench WHERE id = ?");
        }

        private void createPartitions() throws SQLException {
            for (int i = 0; i < partitions; i++) {
                client.execute("CREATE TABLE partbench_" + i + " PARTITION OF partbench FOR VALUES FROM ("
                        + i * KEYS_PER_PARTITION + ") TO (" + (i + 1) * KEYS_PER_PARTITION + ")");
            }
        }

        private int rows() {
            return partitions * ROWS_PER_PARTITION;
        }

        private long find(int row) throws SQLException {
            lookup.setLong(1, idOf(row));
            try (ResultSet result = lookup.executeQuery()) {
                if (!result.next()) {
                    throw new IllegalStateException("row " + row + " is missing");
                }
                return result.getLong(1) + result.getInt(6);
            }
        }

        private static long idOf(int row) {
            return (row + 1) * (KEYS_PER_PARTITION / ROWS_PER_PARTITION) - 1;
        }
    }

    /** The thread's own statement, which asks for the greatest id. */
    @Benchmark
    public long lastRow(Partbench table) throws SQLException {
        return table.find(table.rows() - 1);
    }

    /** Adds the cache misses of a larger table. */
    @Benchmark
    public long randomRow(Partbench table) throws SQLException {
        return table.find(table.random.nextInt(table.rows()));
    }
}
