package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.postgres.PostgresServer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.Callable;

/** A database on the publishing server and a Skein beside it. Closing it leaves no slot behind. */
final class Pair implements AutoCloseable {
    final PostgresServer server;
    final String publisherUrl;
    Connection publisher;
    Connection replica;

    Pair() throws SQLException {
        this(PostgresServer.publisher());
    }

    Pair(PostgresServer server) throws SQLException {
        this.server = server;
        this.publisherUrl = server.createDatabase();
        connectToPublisher();
    }

    /** To be called again after the server has been down. */
    void connectToPublisher() throws SQLException {
        publisher = DriverManager.getConnection(publisherUrl);
        execute(publisher, "SET TimeZone = 'UTC'");
    }

    /** Opens Skein, after closing it if it is open. */
    void open(Object location) throws SQLException {
        closeReplica();
        replica = DriverManager.getConnection("jdbc:skein:" + location);
    }

    void closeReplica() throws SQLException {
        if (replica != null) {
            replica.close();
        }
    }

    String conninfo() throws SQLException {
        return conninfo(server.port());
    }

    String conninfo(int port) throws SQLException {
        return "host=127.0.0.1 port=%d dbname=%s user=postgres password=%s"
                .formatted(port, publisher.getCatalog(), server.password());
    }

    int version() throws SQLException {
        return publisher.getMetaData().getDatabaseMajorVersion();
    }

    /** The statement that subscribes {@code s} to {@code p}. */
    static String subscription(String conninfo, String options) {
        return "CREATE SUBSCRIPTION s CONNECTION '" + conninfo + "' PUBLICATION p"
                + (options.isEmpty() ? "" : " WITH (" + options + ")");
    }

    void subscribe(String options) throws SQLException {
        local(subscription(conninfo(), options));
    }

    void remote(String... statements) throws SQLException {
        execute(publisher, statements);
    }

    void local(String... statements) throws SQLException {
        execute(replica, statements);
    }

    String remoteValue(String query) throws SQLException {
        return String.join("; ", rows(publisher, query));
    }

    String localValue(String query) throws SQLException {
        return String.join("; ", rows(replica, query));
    }

    String status(String columns) throws SQLException {
        return localValue("SELECT " + columns + " FROM skein_subscriptions");
    }

    /** The call that waits for all that the publisher has committed. */
    String waitCall(String timeout) throws SQLException {
        return "SELECT skein_wait_for_lsn('s', '%s', '%s')"
                .formatted(remoteValue("SELECT pg_current_wal_lsn()"), timeout);
    }

    void catchUp() throws SQLException {
        assertEquals("t", localValue(waitCall("60 s")), status("state, last_error"));
    }

    /** Waits for all that the publisher has committed, and compares the answers of both. */
    void assertSame(String... queries) throws SQLException {
        catchUp();
        for (String query : queries) {
            assertEquals(rows(publisher, query), rows(replica, query), query);
        }
    }

    /** The test's time-out ends a wait that would never. */
    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(5);
        }
    }

    void awaitState(String state) throws Exception {
        await(() -> status("state").equals(state));
    }

    /** Makes the publisher's commits wait for the subscription, which must be streaming. */
    void makeSynchronous() throws Exception {
        remote("ALTER SYSTEM SET synchronous_standby_names = 's'", "SELECT pg_reload_conf()");
        await(() -> remoteValue("SELECT application_name FROM pg_stat_replication WHERE sync_state = 'sync'")
                .equals("s"));
        // A commit waits only once the checkpointer has seen the setting too.
        remote("CHECKPOINT");
    }

    void makeAsynchronous() throws SQLException {
        remote("ALTER SYSTEM RESET synchronous_standby_names", "SELECT pg_reload_conf()");
    }

    void cutConnections() throws SQLException {
        remote("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE application_name = 's'");
    }

    @Override
    public void close() throws SQLException {
        try (Connection last = publisher) {
            closeReplica();
            cutConnections();
            execute(last, "SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE NOT temporary");
        }
    }
}
