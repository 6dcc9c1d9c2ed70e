package io.skein.jmh.sql;

import java.sql.SQLException;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The milliseconds of all rounds together: on one thread, on all of them, and on DuckDB. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Speedups {
    public long rounds;
    public double serial;
    public double skein;
    public double duckdb;

    void addRound(BesideDuckDb engines, List<String> queries, Blackhole sink) throws SQLException {
        rounds++;
        for (String query : queries) {
            serial += SqlBenchmark.millis(engines.serial, query, sink);
            skein += SqlBenchmark.millis(engines.skein, query, sink);
            duckdb += SqlBenchmark.millis(engines.duckdb, query, sink);
        }
    }
}
