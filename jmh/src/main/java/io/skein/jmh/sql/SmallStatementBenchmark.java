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
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Prepared look-ups and writes by primary key, in memory and beside H2. Each write commits by itself. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class SmallStatementBenchmark extends SqlBenchmark {
    private static final int RANGE_ROWS = 100;
    private static final int BATCH_ROWS = 1000;

    public static class Items extends OpenDatabase {
        @Param({"SKEIN", "H2"})
        public Engine engine;

        @Param("200000")
        public int rows;

        private final SplittableRandom random = new SplittableRandom(1);
        private long nextKey;
        private PreparedStatement point;
        private PreparedStatement range;
        private PreparedStatement update;
        private PreparedStatement insert;

        @Override
        Client connect() throws SQLException {
            return engine.inMemory();
        }

        @Override
        void load() throws SQLException {
            client.execute("CREATE TABLE item (id bigint PRIMARY KEY, stock bigint, name varchar(40))");
        }

        /** Each iteration starts from the same table, however many rows the last one inserted. */
        @Setup(Level.Iteration)
        public void refill() throws SQLException {
            client.execute("TRUNCATE TABLE item");
            point = client.connection().prepareStatement("SELECT * FROM item WHERE id = ?");
            range = client.connection().prepareStatement("SELECT * FROM item WHERE id BETWEEN ? AND ? ORDER BY id");
            update = client.connection().prepareStatement("UPDATE item SET stock = stock + 1 WHERE id = ?");
            insert = client.connection().prepareStatement("INSERT INTO item VALUES (?, ?, ?)");
            nextKey = 0;
            while (nextKey < rows) {
                insertBatch();
            }
        }

        private int[] insertBatch() throws SQLException {
            for (int i = 0; i < BATCH_ROWS; i++) {
                bindNewRow().addBatch();
            }
            return insert.executeBatch();
        }

        private PreparedStatement bindNewRow() throws SQLException {
            insert.setLong(1, nextKey);
            insert.setLong(2, random.nextInt(1000));
            insert.setString(3, "item " + nextKey++);
            return insert;
        }
    }

    @Benchmark
    public void point(Items items, Blackhole sink) throws SQLException {
        items.point.setLong(1, items.random.nextInt(items.rows));
        readItems(items.point, sink);
    }

    @Benchmark
    public void range(Items items, Blackhole sink) throws SQLException {
        long first = items.random.nextInt(items.rows - RANGE_ROWS);
        items.range.setLong(1, first);
        items.range.setLong(2, first + RANGE_ROWS - 1);
        readItems(items.range, sink);
    }

    @Benchmark
    public int update(Items items) throws SQLException {
        items.update.setLong(1, items.random.nextInt(items.rows));
        return items.update.executeUpdate();
    }

    @Benchmark
    public int insert(Items items) throws SQLException {
        return items.bindNewRow().executeUpdate();
    }

    @Benchmark
    @OperationsPerInvocation(BATCH_ROWS)
    public int[] batchInsert(Items items) throws SQLException {
        return items.insertBatch();
    }

    private static void readItems(PreparedStatement query, Blackhole sink) throws SQLException {
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                sink.consume(rows.getLong(1));
                sink.consume(rows.getLong(2));
                sink.consume(rows.getString(3));
            }
        }
    }
}
