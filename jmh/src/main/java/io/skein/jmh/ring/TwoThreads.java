package io.skein.jmh.ring;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.memory.MemoryLimit;
import io.skein.core.memory.TemporaryDirectory;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A benchmark in which a second thread produces rows for the measured one. Scores are nanoseconds a row. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TwoThreads.ROWS)
@State(Scope.Benchmark)
public abstract class TwoThreads {
    static final int ROWS = 1 << 22;

    final MemoryBudget budget = MemoryBudget.strict(
            MemoryLimit.own("memory_limit", 1L << 30),
            new TemporaryDirectory(Path.of(System.getProperty("java.io.tmpdir"))),
            () -> false);
    final MemoryAccount memory = budget.openAccount();
    final ExecutorService producer = Executors.newSingleThreadExecutor();

    @TearDown
    public void stop() {
        producer.shutdown();
        memory.clear();
        budget.trim();
    }
}
