package io.skein.jmh.replication;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.ScratchDirectory;
import io.skein.jmh.workload.ScratchServer;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One large INSERT on a live publisher whose subscriber is its synchronous standby. The score is the time until the commit
 * returns, and {@code insertSeconds} the part of it that the publisher needs by itself.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class LargeInsertBenchmark {
    private static final String TABLE =
            "CREATE TABLE large_test (id serial PRIMARY KEY, num1 bigint, num2 double precision, num3 double precision)";
    private static final String INSERT = "INSERT INTO large_test (num1, num2, num3)"
            + " SELECT round(random() * 10), random(), random() * 142 FROM generate_series(1, %d)";
    private static final String[] SETTINGS = {"shared_buffers = 512MB", "max_wal_size = 8GB", "autovacuum = off"};
    private static final int WARM_UP_ROWS = 100_000;

    @Param({"1000000", "3000000", "5000000"})
    public int rows;

    /** PostgreSQL's subscriber knows {@code parallel} from version 16 on. */
    @Param({"off", "on", "parallel"})
    public String streaming;

    @Param({"SKEIN", "POSTGRES"})
    public Subscriber subscriber;

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private Client publisher;
    private Client replica;

    /** Both are durable. */
    public enum Subscriber {
        SKEIN,
        POSTGRES
    }

    /** What is reported beside the score. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Publisher {
        public double insertSeconds;
    }

    @Setup
    public void subscribe() throws IOException, SQLException {
        ScratchServer server = own(new ScratchServer(SETTINGS));
        publisher = own(server.connect());
        replica = own(connectSubscriber());
        publisher.execute(TABLE, "CREATE PUBLICATION p FOR TABLE large_test");
        replica.execute(
                TABLE,
                "CREATE SUBSCRIPTION large_sub CONNECTION '%s' PUBLICATION p WITH (streaming = %s, copy_data = false)"
                        .formatted(server.conninfo(), streaming));
        if (subscriber == Subscriber.POSTGRES) {
            // Or else it would confirm a commit only when its log writer next comes round.
            replica.execute("ALTER SUBSCRIPTION large_sub SET (synchronous_commit = local)");
        }
        publisher.execute(
                "ALTER SYSTEM SET synchronous_standby_names = large_sub", "SELECT pg_reload_conf()", "CHECKPOINT");
        publisher.execute(INSERT.formatted(WARM_UP_ROWS), "CHECKPOINT");
        requireSameCount();
    }

    @Benchmark
    public void insertAndCommit(Publisher times) throws SQLException {
        long start = System.nanoTime();
        publisher.execute("BEGIN", INSERT.formatted(rows));
        times.insertSeconds = (System.nanoTime() - start) / 1e9;
        publisher.execute("COMMIT");
    }

    @TearDown
    public void close() throws Exception {
        try {
            requireSameCount();
        } finally {
            while (!opened.isEmpty()) {
                opened.pop().close();
            }
        }
    }

    private Client connectSubscriber() throws IOException, SQLException {
        if (subscriber == Subscriber.POSTGRES) {
            return own(new ScratchServer(SETTINGS)).connect();
        }
        ScratchDirectory directory = ScratchDirectory.create();
        opened.push(directory::delete);
        return Engine.skeinIn(directory.path());
    }

    private <T extends AutoCloseable> T own(T resource) {
        opened.push(resource);
        return resource;
    }

    private void requireSameCount() throws SQLException {
        if (count(publisher) != count(replica)) {
            throw new IllegalStateException("a commit has returned before the subscriber had its rows");
        }
    }

    private static long count(Client client) throws SQLException {
        long[] count = new long[1];
        client.read("SELECT count(*) FROM large_test", value -> count[0] = value, other -> {});
        return count[0];
    }
}
