package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Tpch;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** TPC-H on one thread, on all of them, and on DuckDB. They take turns at all 22 queries, or at {@code -p query=6}. */
@Warmup(iterations = 4, time = 10)
@Measurement(iterations = 3, time = 10)
public class TpchBenchmark extends SqlBenchmark {
    /** The eight tables in both engines, and the queries to run on them. */
    @State(Scope.Benchmark)
    public static class Warehouse extends BesideDuckDb {
        @Param("1")
        public double scale;

        @Param("all")
        public String query;

        @Param("true")
        public boolean gatherMerge;

        private final List<String> queries = new ArrayList<>();

        @Override
        void load(Client client) throws SQLException, IOException {
            Tpch.create(client, scale);
            queries.clear();
            for (int number = 1; number <= Tpch.QUERIES; number++) {
                if (query.equals("all") || Integer.parseInt(query) == number) {
                    queries.add(Tpch.prepare(client, number));
                }
            }
        }

        @Override
        void connectMore() throws SQLException {
            skein.execute("SET enable_gathermerge = " + gatherMerge);
        }
    }

    @Benchmark
    public void inTurns(Warehouse warehouse, Speedups totals, Blackhole sink) throws SQLException {
        totals.addRound(warehouse, warehouse.queries, sink);
    }
}
