package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.Tpch;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** TPC-H with Gather Merge on and off, on one thread, and on DuckDB. It runs all 22 queries, or those given as {@code -p query=1,6}. */
@Warmup(iterations = 5, time = 3)
@Measurement(iterations = 3, time = 3)
public class TpchBenchmark extends SqlBenchmark {
    /** The eight tables, and the queries to run on them. */
    public abstract static class Warehouse extends OpenDatabase {
        @Param("0.5")
        public double scale;

        @Param("all")
        public String query;

        private final List<String> queries = new ArrayList<>();

        @Override
        void load() throws SQLException, IOException {
            Tpch.create(client, scale);
            for (int number = 1; number <= Tpch.QUERIES; number++) {
                if (query.equals("all") || Integer.parseInt(query) == number) {
                    queries.add(Tpch.prepare(client, number));
                }
            }
        }

        void run(Blackhole sink) throws SQLException {
            for (String sql : queries) {
                read(client, sql, sink);
            }
        }
    }

    public static class Skein extends Warehouse {
        @Param({"true", "false"})
        public boolean gatherMerge;

        @Override
        Client connect() throws SQLException {
            Client skein = Engine.SKEIN.inMemory();
            skein.execute("SET enable_gathermerge = " + gatherMerge);
            return skein;
        }
    }

    public static class Serial extends Warehouse {
        @Override
        Client connect() throws SQLException {
            return Engine.skeinWithWorkers(0);
        }
    }

    public static class DuckDb extends Warehouse {
        @Override
        Client connect() throws SQLException {
            return Engine.DUCKDB.inMemory();
        }
    }

    @Benchmark
    public void skein(Skein warehouse, Blackhole sink) throws SQLException {
        warehouse.run(sink);
    }

    @Benchmark
    public void serial(Serial warehouse, Blackhole sink) throws SQLException {
        warehouse.run(sink);
    }

    @Benchmark
    public void duckdb(DuckDb warehouse, Blackhole sink) throws SQLException {
        warehouse.run(sink);
    }
}
