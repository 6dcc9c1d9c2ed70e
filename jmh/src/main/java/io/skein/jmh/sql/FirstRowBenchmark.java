package io.skein.jmh.sql;

import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.FirstRow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Starts a JVM that opens a database in memory, creates a table, inserts a row and selects it. The time is from the
 * start of the process to the arrival of the row on its standard output.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 1)
@Measurement(iterations = 7)
@BenchmarkMode(Mode.SingleShotTime)
public class FirstRowBenchmark extends SqlBenchmark {
    @Param({"SKEIN", "DUCKDB", "H2"})
    public Engine engine;

    private @Nullable Process process;

    @Benchmark
    public int firstRow() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        process = new ProcessBuilder(java, "-cp", classPath(), FirstRow.class.getName(), engine.name())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int first = process.getInputStream().read();
        if (first < 0) {
            throw new IOException(engine + " returned no row");
        }
        return first;
    }

    @TearDown(Level.Iteration)
    public void awaitExit() throws InterruptedException {
        if (process != null) {
            process.waitFor();
        }
    }

    /** Without the other engines' jars, since JDBC would load their drivers. */
    private String classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> engine == Engine.DUCKDB || !entry.contains("duckdb_jdbc"))
                .filter(entry -> engine == Engine.H2 || !entry.contains("h2database"))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
