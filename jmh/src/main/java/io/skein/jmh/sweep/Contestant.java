package io.skein.jmh.sweep;

import io.skein.Session;
import io.skein.jmh.workload.Client;
import io.skein.jmh.workload.Engine;
import io.skein.jmh.workload.ScratchDirectory;
import io.skein.jmh.workload.ScratchServer;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;

/** An engine with the sample table loaded. Loading takes longer than a case, so it stays open until the JVM ends. */
final class Contestant {
    private static final Map<Product, Contestant> OPEN = new EnumMap<>(Product.class);
    private static final String SKEIN_DATABASE = "sweep";

    private final Product product;
    private final Client client;
    private final ScratchDirectory files = ScratchDirectory.create();
    private int rows;

    private Contestant(Product product) throws SQLException, IOException {
        this.product = product;
        closeAtExit(files::delete);
        client = switch (product) {
            case SKEIN -> Engine.skeinNamed(SKEIN_DATABASE);
            case DUCKDB -> Engine.DUCKDB.inMemory();
            case POSTGRESQL -> startPostgres();
        };
        SampleTable.defineTypes(client);
    }

    /** The engine, with so many rows in its sample table. */
    static synchronized Contestant of(Product product, int rows) throws SQLException, IOException {
        Contestant contestant = OPEN.get(product);
        if (contestant == null) {
            contestant = new Contestant(product);
            OPEN.put(product, contestant);
        }
        if (contestant.rows != rows) {
            SampleTable.load(contestant.client, rows);
            contestant.rows = rows;
        }
        return contestant;
    }

    Product product() {
        return product;
    }

    Client client() {
        return client;
    }

    int rows() {
        return rows;
    }

    /** A file that cases may write and read. */
    Path file(String name) {
        return files.path().resolve(name);
    }

    /** Skein's Java API, on the same database. */
    Session openSession() throws SQLException {
        return Session.open("jdbc:skein:mem:" + SKEIN_DATABASE, new Properties());
    }

    void read(String query, Consumer<Object> sink) throws SQLException {
        long[] checksum = {0};
        client.read(query, value -> checksum[0] += value, sink);
        sink.accept(checksum);
    }

    /** The server gets enough memory to hold the table and to spill nothing, like the other two. */
    private static Client startPostgres() throws SQLException, IOException {
        ScratchServer server =
                new ScratchServer("shared_buffers = 2GB", "work_mem = 256MB", "fsync = off", "jit = off");
        closeAtExit(server::close);
        return server.connect();
    }

    private static void closeAtExit(Closeable resource) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                resource.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }
}
