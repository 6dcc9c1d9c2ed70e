package io.skein.jmh.sql;

import io.skein.Appender;
import io.skein.Database;
import io.skein.Session;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Loads a million rows of four columns in one transaction, with the appender and with JDBC's batches. */
public class AppenderBenchmark extends SqlBenchmark {
    private static final int ROWS = 1_000_000;
    private static final String[] NOTES =
            IntStream.range(0, 1024).mapToObj(n -> "note number " + n).toArray(String[]::new);

    /** A table that is empty when each load begins. */
    @State(Scope.Benchmark)
    public static class Empty {
        @Param({"false", "true"})
        public boolean primaryKey;

        private Database database;
        private Session session;
        private Connection connection;

        @Setup(Level.Invocation)
        public void create() throws SQLException {
            database = Database.inMemory();
            session = database.session();
            connection = database.connect();
            connection.setAutoCommit(false);
            session.execute("CREATE TABLE item (id bigint %s, quantity int, price float8, note text)"
                    .formatted(primaryKey ? "PRIMARY KEY" : ""));
        }

        @TearDown(Level.Invocation)
        public void close() throws SQLException {
            connection.close();
            session.close();
            database.close();
        }
    }

    /** How many rows each {@code executeBatch} sends. */
    @State(Scope.Benchmark)
    public static class Batches {
        @Param({"1000", "10000", "1000000"})
        public int batchRows;
    }

    @Benchmark
    public long appender(Empty table) throws SQLException {
        try (Appender rows = table.session.appender("item")) {
            for (int id = 0; id < ROWS; id++) {
                rows.add(id)
                        .add(id % 100)
                        .add(id * 0.25)
                        .add(NOTES[id % NOTES.length])
                        .endRow();
            }
            return rows.finish();
        }
    }

    @Benchmark
    public long executeBatch(Empty table, Batches batches) throws SQLException {
        long rows = 0;
        try (PreparedStatement insert = table.connection.prepareStatement("INSERT INTO item VALUES (?, ?, ?, ?)")) {
            for (int id = 0; id < ROWS; id++) {
                insert.setLong(1, id);
                insert.setInt(2, id % 100);
                insert.setDouble(3, id * 0.25);
                insert.setString(4, NOTES[id % NOTES.length]);
                insert.addBatch();
                if ((id + 1) % batches.batchRows == 0 || id + 1 == ROWS) {
                    rows += insert.executeBatch().length;
                }
            }
        }
        table.connection.commit();
        return rows;
    }
}
