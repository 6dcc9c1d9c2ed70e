package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.ScratchDirectory;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;

/** Single-row commits to a database on disk, from 1 and 16 connections. With 16, group commit shares each sync. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class DurableCommitBenchmark extends SqlBenchmark {
    /** The database that all writers share. */
    @State(Scope.Benchmark)
    public static class Ledger {
        @Param({"on", "off"})
        public String synchronousCommit;

        private final AtomicLong keys = new AtomicLong();

        /** JMH ends the trial on one thread while others may still be disconnecting. */
        private final Phaser connections = new Phaser(1);

        private ScratchDirectory directory;
        private Client owner;

        @Setup
        public void create() throws SQLException, IOException {
            directory = ScratchDirectory.create();
            owner = Engine.skeinIn(directory.path());
            owner.execute("CREATE TABLE entry (id bigint PRIMARY KEY, note text)");
        }

        @TearDown
        public void delete() throws SQLException, IOException {
            connections.arriveAndAwaitAdvance();
            owner.close();
            directory.delete();
        }
    }

    @State(Scope.Thread)
    public static class Writer {
        private Client client;
        private PreparedStatement insert;

        @Setup(Level.Iteration)
        public void connect(Ledger ledger) throws SQLException {
            client = Engine.skeinIn(ledger.directory.path());
            ledger.connections.register();
            client.execute("SET synchronous_commit = " + ledger.synchronousCommit);
            insert = client.connection().prepareStatement("INSERT INTO entry VALUES (?, 'paid')");
        }

        @TearDown(Level.Iteration)
        public void disconnect(Ledger ledger) throws SQLException {
            try {
                client.close();
            } finally {
                ledger.connections.arriveAndDeregister();
            }
        }

        private int commit(Ledger ledger) throws SQLException {
            insert.setLong(1, ledger.keys.incrementAndGet());
            return insert.executeUpdate();
        }
    }

    @Benchmark
    @Threads(1)
    public int oneConnection(Ledger ledger, Writer writer) throws SQLException {
        return writer.commit(ledger);
    }

    @Benchmark
    @Threads(16)
    public int sixteenConnections(Ledger ledger, Writer writer) throws SQLException {
        return writer.commit(ledger);
    }
}
