package io.skein.jmh.sql;

import io.skein.jmh.workload.Client;
import java.io.IOException;
import java.sql.SQLException;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A database that is open and loaded for the length of one trial. */
@State(Scope.Benchmark)
public abstract class OpenDatabase {
    Client client;

    abstract Client connect() throws SQLException;

    abstract void load() throws SQLException, IOException;

    @Setup
    public void open() throws SQLException, IOException {
        client = connect();
        load();
    }

    @TearDown
    public void close() throws SQLException {
        client.close();
    }
}
