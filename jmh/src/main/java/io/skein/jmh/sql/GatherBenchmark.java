package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/** Moves wide rows from a scan to the client: serially, through a forced Gather, and on DuckDB. */
public class GatherBenchmark extends SqlBenchmark {
    private static final String QUERY = "SELECT * FROM t";

    /** A table of an integer and 200 characters, which are the same in every row or different in each. */
    public abstract static class WideTable extends OpenDatabase {
        @Param("2000000")
        public int rows;

        @Param({"false", "true"})
        public boolean varied;

        @Override
        void load() throws SQLException {
            String text = varied ? "rpad(i::text, 200, 'a')" : "repeat('a', 200)";
            client.execute(
                    "CREATE TABLE t (a int, b varchar)",
                    "INSERT INTO t SELECT i, " + text + " FROM generate_series(1, " + rows + ") AS series(i)",
                    "ANALYZE");
        }
    }

    public static class Serial extends WideTable {
        @Override
        Client connect() throws SQLException {
            return Engine.skeinWithWorkers(0);
        }
    }

    public static class Gathered extends WideTable {
        @Param({"1", "3"})
        public int workers;

        @Param({"64kB", "1MB", "4MB"})
        public String ring;

        @Override
        Client connect() throws SQLException {
            Client skein = Engine.skeinWithWorkers(workers);
            skein.forceParallelPlans();
            skein.execute("SET parallel_queue_size = '" + ring + "'");
            return skein;
        }
    }

    public static class DuckDb extends WideTable {
        @Override
        Client connect() throws SQLException {
            return Engine.DUCKDB.inMemory();
        }
    }

    @Benchmark
    public long serial(Serial table, Blackhole sink) throws SQLException {
        return read(table.client, QUERY, sink);
    }

    @Benchmark
    public long gather(Gathered table, Blackhole sink) throws SQLException {
        return read(table.client, QUERY, sink);
    }

    @Benchmark
    public long duckdb(DuckDb table, Blackhole sink) throws SQLException {
        return read(table.client, QUERY, sink);
    }
}
