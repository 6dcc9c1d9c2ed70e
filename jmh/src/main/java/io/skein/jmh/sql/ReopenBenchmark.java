package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.ScratchDirectory;
import java.io.IOException;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** Opens and closes a durable database with one indexed table, whose size should hardly matter. */
public class ReopenBenchmark extends SqlBenchmark {
    /** A database that has been closed. */
    @State(Scope.Benchmark)
    public static class Stored {
        @Param({"100000", "10000000"})
        public int rows;

        private ScratchDirectory directory;

        @Setup
        public void create() throws SQLException, IOException {
            directory = ScratchDirectory.create();
            try (Client client = Engine.skeinIn(directory.path())) {
                client.execute("CREATE TABLE item (id int PRIMARY KEY, amount bigint, note text)");
                client.execute(
                        "INSERT INTO item SELECT i, hashint8(i), 'n' || i FROM generate_series(1, " + rows + ") g(i)");
            }
        }

        @TearDown
        public void delete() throws IOException {
            directory.delete();
        }
    }

    @Benchmark
    public void open(Stored stored) throws SQLException {
        Engine.skeinIn(stored.directory.path()).close();
    }

    @Benchmark
    public long openAndLookUp(Stored stored, Blackhole sink) throws SQLException {
        try (Client client = Engine.skeinIn(stored.directory.path())) {
            return read(client, "SELECT * FROM item WHERE id = 54321", sink);
        }
    }
}
