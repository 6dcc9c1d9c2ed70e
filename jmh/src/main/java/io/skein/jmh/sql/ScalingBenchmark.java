package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.Visits;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Each parallel operator on a given number of threads. {@link Scaling} runs it for all that the machine has. */
public class ScalingBenchmark extends SqlBenchmark {
    /** The tables, and the query to run on them. */
    @State(Scope.Benchmark)
    public static class Shop extends OpenDatabase {
        @Param("" + Visits.ROWS)
        public int rows;

        @Param
        public Visits.Query query;

        @Param({"1", "2"})
        public int threads;

        @Override
        Client connect() throws SQLException {
            return Engine.skeinWithWorkers(threads - 1);
        }

        @Override
        void load() throws SQLException {
            Visits.create(client, rows);
        }
    }

    @Benchmark
    public long query(Shop shop, Blackhole sink) throws SQLException {
        return read(shop.client, shop.query.sql(), sink);
    }
}
