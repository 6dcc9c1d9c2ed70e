package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.net.Socket;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Opens connections to a publisher. Any thread may close it, which fails all that is going on over them. */
public final class Publisher implements AutoCloseable {
    private static final int OLDEST_VERSION = 14;

    /** What PostgreSQL's own {@code wal_receiver_timeout} allows by default. */
    static final int SILENCE_SECONDS = 60;

    /** Values must come in the forms that are read here, and neither a time-out nor a policy may cut a copy short. */
    private static final String SETTINGS = """
            SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres'; SET extra_float_digits = 3;
            SET bytea_output = 'hex'; SET search_path = ''; SET standard_conforming_strings = on; SET row_security = off;
            SET lc_monetary = 'C'; SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET idle_session_timeout = 0;
            SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout'""";

    private final ConnectionString address;
    private final Connector connector;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private volatile boolean closed;

    /** Connects under the subscription's name, which is what {@code synchronous_standby_names} lists. */
    public Publisher(Subscription subscription) {
        this.address = new ConnectionString(subscription.connection());
        this.connector = new Connector(address, subscription.name());
    }

    public PublisherCatalog catalog() {
        return new PublisherCatalog(connect(Map.of()));
    }

    /** A connection that sees the tables as a slot's exported snapshot has them. */
    public SnapshotReader reader(ReplicationLink.SlotStart start) {
        return new SnapshotReader(connect(Map.of()), start.snapshot());
    }

    public ReplicationLink replication() {
        return new ReplicationLink(connect(Map.of("replication", "database", "preferQueryMode", "simple")));
    }

    @Override
    public void close() {
        closed = true;
        links.forEach(Link::cancelLongWait);
        sockets.forEach(Publisher::close);
        links.forEach(Link::abort);
    }

    private Link connect(Map<String, String> kind) {
        address.requireSoundTls();
        Map<String, String> properties = new HashMap<>(kind);
        properties.putAll(Map.of(
                "assumeMinServerVersion",
                "10",
                "socketFactory",
                Sockets.class.getName(),
                "socketTimeout",
                String.valueOf(SILENCE_SECONDS),
                // With a limit, pgjdbc would connect on another thread, where the sockets have no owner.
                "loginTimeout",
                "0",
                "cancelSignalTimeout",
                "1"));
        Deque<Socket> tried = new ArrayDeque<>();
        Sockets.OWNER.set(socket -> {
            tried.add(socket);
            own(socket);
        });
        try {
            Connection connection = connector.connect(properties);
            return prepared(connection, tried.getLast());
        } catch (SQLException failure) {
            throw PublisherErrors.ofConnecting(failure, address);
        } finally {
            Sockets.OWNER.remove();
        }
    }

    private Link prepared(Connection connection, Socket socket) throws SQLException {
        Link link = new Link(connection, socket, links::remove);
        links.add(link);
        int version = link.version();
        if (version < OLDEST_VERSION) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "the publisher runs PostgreSQL %d; upgrade it to %d or later", version, OLDEST_VERSION);
        }
        link.execute("prepare a connection", SETTINGS);
        return link;
    }

    private void own(Socket socket) {
        // Announce first and look second; close does the opposite, so at least one of the two closes the socket.
        sockets.removeIf(Socket::isClosed);
        sockets.add(socket);
        if (closed) {
            close(socket);
        }
    }

    private static void close(Socket socket) {
        try {
            socket.close();
        } catch (IOException ignored) {
            // Nothing is waiting to be sent, and the socket is gone either way.
        }
    }
}
