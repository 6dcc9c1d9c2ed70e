package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.Visits;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/** Each parallel operator on one thread, on all of them, and on DuckDB. */
public class OperatorBenchmark extends SqlBenchmark {
    /** The tables, and the query to run on them. */
    public abstract static class Shop extends OpenDatabase {
        @Param("" + Visits.ROWS)
        public int rows;

        @Param
        public Visits.Query query;

        @Override
        void load() throws SQLException {
            Visits.create(client, rows);
        }
    }

    public static class Serial extends Shop {
        @Override
        Client connect() throws SQLException {
            return Engine.skeinWithWorkers(0);
        }
    }

    public static class Skein extends Shop {
        @Override
        Client connect() throws SQLException {
            return Engine.SKEIN.inMemory();
        }
    }

    public static class DuckDb extends Shop {
        @Override
        Client connect() throws SQLException {
            return Engine.DUCKDB.inMemory();
        }
    }

    @Benchmark
    public long serial(Serial shop, Blackhole sink) throws SQLException {
        return read(shop.client, shop.query.sql(), sink);
    }

    @Benchmark
    public long skein(Skein shop, Blackhole sink) throws SQLException {
        return read(shop.client, shop.query.sql(), sink);
    }

    @Benchmark
    public long duckdb(DuckDb shop, Blackhole sink) throws SQLException {
        return read(shop.client, shop.query.sql(), sink);
    }
}
