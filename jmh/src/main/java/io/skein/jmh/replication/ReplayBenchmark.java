package io.skein.jmh.replication;

import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.transaction.Transaction;
import io.skein.exec.client.Databases;
import io.skein.exec.database.Instance;
import io.skein.exec.replication.apply.Applier;
import io.skein.exec.replication.apply.ApplyCounts;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.apply.Placement;
import io.skein.exec.replication.apply.Subscriber;
import io.skein.exec.session.SqlSession;
import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.ScratchDirectory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Applies a recorded stream to a new durable database, with no publisher to wait for, until its last commit is on the disk. */
@Fork(1)
@Warmup(iterations = 10)
@Measurement(iterations = 10)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
public class ReplayBenchmark {
    private static final QualifiedName TABLE = new QualifiedName(QualifiedName.DEFAULT_SCHEMA, "t");

    @Param
    public Recording recording;

    @Param({"ON", "PARALLEL"})
    public Subscription.Streaming streaming;

    @Param("2")
    public String threads;

    private byte[] messages;
    private ScratchDirectory directory;
    private SqlSession session;
    private long tableId;
    private Applier applier;

    @Setup
    public void load() throws IOException, SQLException {
        messages = recording.load();
    }

    @Setup(Level.Iteration)
    public void subscribe() throws IOException, SQLException {
        directory = ScratchDirectory.create();
        session = Databases.connect(directory.path().toString(), Map.of("threads", threads));
        try (Client client = Engine.skeinIn(directory.path())) {
            client.execute(recording.createTable);
        }
        tableId = session.catalog().find(TABLE).orElseThrow().id();
        Instance instance = session.instance();
        Subscription subscription = new Subscription(
                instance.database().newId(), "replay", "", List.of(), streaming, null, true, List.of(), Mirror.EMPTY);
        applier = new Applier(
                instance.database(),
                instance.budget(),
                instance.pool(),
                subscription,
                new ApplyCounts(),
                new Replayer(),
                table -> new Placement.Into(tableId, table, List.of(), Set.of(), false),
                null);
    }

    @Benchmark
    public long replay() {
        ByteBuffer stream = ByteBuffer.wrap(messages);
        while (stream.hasRemaining()) {
            int length = stream.getInt();
            applier.accept(messages, stream.position(), length);
            stream.position(stream.position() + length);
        }
        do {
            applier.flush();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        } while (!applier.isIdle());
        return applier.position();
    }

    @TearDown(Level.Iteration)
    public void checkAndDelete() throws IOException {
        applier.close();
        Transaction transaction = session.instance().database().begin(() -> {});
        long rows = transaction.rowCount(tableId);
        transaction.rollback();
        session.close();
        directory.delete();
        if (rows != recording.rows) {
            throw new IllegalStateException("the replay left " + rows + " of " + recording.rows + " rows");
        }
    }

    /** Stands for a subscription whose table is the same at both ends, and that has no publisher to report to. */
    private static final class Replayer implements Subscriber {
        @Override
        public void keepAlive() {}

        @Override
        public void applied(long endLsn, long commitTime) {}

        @Override
        public void failed(ApplyFailure failure) {}

        @Override
        public LocalRules rules() {
            throw new IllegalStateException("the recordings' tables have neither checks nor defaults");
        }
    }
}
