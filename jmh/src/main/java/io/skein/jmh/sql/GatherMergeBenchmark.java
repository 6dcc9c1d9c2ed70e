package io.skein.jmh.sql;

import static java.util.Objects.requireNonNull;

import io.skein.jmh.workload.Client;
import io.skein.shell.demo.Accounts;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The demo's queries under each of its three plans, under the one that costs choose, and on DuckDB. They take turns. */
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 3, time = 4)
public class GatherMergeBenchmark extends SqlBenchmark {
    /** The table of accounts in both engines, and the query to run on it. */
    @State(Scope.Benchmark)
    public static class Tables extends BesideDuckDb {
        @Param("" + Accounts.ROWS)
        public int rows;

        @Param
        public Accounts.Query query;

        private final Map<Accounts.Strategy, Client> forced = new EnumMap<>(Accounts.Strategy.class);

        @Override
        void load(Client client) throws SQLException {
            Accounts.create(client.connection(), rows);
        }

        @Override
        void connectMore() throws SQLException {
            skein.execute("SET enable_hashagg = off");
            for (Accounts.Strategy strategy : Accounts.Strategy.values()) {
                Client client = anotherSkein();
                strategy.impose(client.connection());
                forced.put(strategy, client);
            }
        }

        double millis(Accounts.Strategy strategy, Blackhole sink) throws SQLException {
            return SqlBenchmark.millis(requireNonNull(forced.get(strategy)), query.sql(), sink);
        }

        /** DuckDB does not know that the primary key determines the other columns. */
        String queryForDuckDb() {
            return query == Accounts.Query.GROUP ? query.sql().replace("GROUP BY aid", "GROUP BY ALL") : query.sql();
        }
    }

    /** The milliseconds of all rounds together. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long rounds;
        public double serial;
        public double sortOverGather;
        public double gatherMerge;
        public double chosen;
        public double duckdb;
    }

    @Benchmark
    public void inTurns(Tables tables, Totals totals, Blackhole sink) throws SQLException {
        totals.rounds++;
        totals.serial += tables.millis(Accounts.Strategy.SERIAL, sink);
        totals.sortOverGather += tables.millis(Accounts.Strategy.SORT_OVER_GATHER, sink);
        totals.gatherMerge += tables.millis(Accounts.Strategy.GATHER_MERGE, sink);
        totals.chosen += millis(tables.skein, tables.query.sql(), sink);
        totals.duckdb += millis(tables.duckdb, tables.queryForDuckDb(), sink);
    }
}
