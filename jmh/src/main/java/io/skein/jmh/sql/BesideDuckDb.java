package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The same data in Skein and in DuckDB for one trial, for a benchmark in which they take turns. A shared machine changes
 * its speed from one minute to the next, which then leaves their ratio as it is.
 */
@State(Scope.Benchmark)
public abstract class BesideDuckDb {
    Client skein;

    /** To the same database, without workers. */
    Client serial;

    Client duckdb;
    private final List<Client> opened = new ArrayList<>();

    abstract void load(Client client) throws SQLException, IOException;

    /** Runs once the data is there. */
    void connectMore() throws SQLException {}

    @Setup
    public void open() throws SQLException, IOException {
        skein = anotherSkein();
        load(skein);
        duckdb = Engine.DUCKDB.inMemory();
        opened.add(duckdb);
        load(duckdb);
        serial = anotherSkein();
        serial.execute("SET max_parallel_workers_per_gather = 0");
        connectMore();
    }

    @TearDown
    public void close() throws SQLException {
        for (Client client : opened) {
            client.close();
        }
    }

    final Client anotherSkein() throws SQLException {
        Client client = Engine.skeinNamed("benchmark");
        opened.add(client);
        return client;
    }
}
