package io.skein.jmh.sweep;

import io.skein.jmh.sql.SqlBenchmark;
import java.io.IOException;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One case on one engine. {@link Sweep} runs it for every case; by itself it serves to profile one. */
@State(Scope.Benchmark)
public class SweepBenchmark extends SqlBenchmark {
    @Param("aggregate: sum(int4)")
    public String name;

    @Param({"SKEIN", "DUCKDB"})
    public Product product;

    @Param("1000000")
    public int rows;

    private SweepCase timed;
    private Contestant contestant;

    @Setup
    public void load() throws SQLException, IOException {
        timed = SweepCase.named(name);
        contestant = Contestant.of(product, rows);
    }

    @Setup(Level.Invocation)
    public void prepare() throws SQLException {
        timed.prepare(contestant);
    }

    @Benchmark
    public void run(Blackhole sink) throws SQLException {
        timed.work().run(contestant, sink::consume);
    }
}
