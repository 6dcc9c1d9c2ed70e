package io.skein.jmh.sql;

import io.skein.jmh.workload.Accounts;
import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;

/** The demo's queries under each of its three plans, and on DuckDB. */
public class GatherMergeBenchmark extends SqlBenchmark {
    /** The table of accounts, and the query to run on it. */
    public abstract static class AccountsTable extends OpenDatabase {
        @Param("" + Accounts.ROWS)
        public int rows;

        @Param
        public Accounts.Query query;

        @Override
        void load() throws SQLException {
            Accounts.create(client, rows);
        }
    }

    public static class Skein extends AccountsTable {
        @Param
        public Accounts.Strategy plan;

        @Override
        Client connect() throws SQLException {
            Client skein = Engine.SKEIN.inMemory();
            plan.impose(skein);
            return skein;
        }
    }

    /** It sorts too, but picks one of the three plans by their costs. */
    public static class Unforced extends AccountsTable {
        @Override
        Client connect() throws SQLException {
            Client skein = Engine.SKEIN.inMemory();
            skein.execute("SET enable_hashagg = off");
            return skein;
        }
    }

    public static class DuckDb extends AccountsTable {
        @Override
        Client connect() throws SQLException {
            return Engine.DUCKDB.inMemory();
        }
    }

    @Benchmark
    public long skein(Skein table, Blackhole sink) throws SQLException {
        return read(table.client, table.query.sql(Engine.SKEIN), sink);
    }

    @Benchmark
    public long chosen(Unforced table, Blackhole sink) throws SQLException {
        return read(table.client, table.query.sql(Engine.SKEIN), sink);
    }

    @Benchmark
    public long duckdb(DuckDb table, Blackhole sink) throws SQLException {
        return read(table.client, table.query.sql(Engine.DUCKDB), sink);
    }
}
