package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Visits;
import java.sql.SQLException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Each parallel operator on one thread, on all of them, and on DuckDB. They take turns. */
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 3, time = 3)
public class OperatorBenchmark extends SqlBenchmark {
    /** The tables in both engines, and the query to run on them. */
    @State(Scope.Benchmark)
    public static class Shop extends BesideDuckDb {
        @Param("" + Visits.ROWS)
        public int rows;

        @Param
        public Visits.Query query;

        @Override
        void load(Client client) throws SQLException {
            Visits.create(client, rows);
        }
    }

    @Benchmark
    public void inTurns(Shop shop, Speedups totals, Blackhole sink) throws SQLException {
        totals.addRound(shop, List.of(shop.query.sql()), sink);
    }
}
