package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** A table is never seen empty just because its first copy is not in yet. */
class FirstCopyTest extends WithPublisher {
    private static final String COUNT = "SELECT count(*) FROM t";

    @Test
    void aQueryWaitsEvenWithAPlanFromBeforeTheSubscription() throws SQLException {
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int)");
        try (PreparedStatement count = pair.replica.prepareStatement(COUNT)) {
            assertEquals(List.of("0"), rows(count.executeQuery()));
            pair.subscribe("");
            assertEquals(List.of("100"), rows(count.executeQuery()));
        }
    }

    @Test
    void everyWayToReadWaitsAndCanBeCancelled() throws Exception {
        pair.open(home.resolve("db") + "?file_access=" + home);
        try (Connection writer = holdBackTheCopy();
                Statement statement = pair.replica.createStatement()) {
            pair.local("CREATE VIEW w AS SELECT * FROM t", "CREATE TABLE own (id int REFERENCES t)");
            pair.local("SET statement_timeout = 100");
            for (String reading : List.of(
                    "SELECT * FROM w",
                    "CREATE TABLE c AS SELECT * FROM t",
                    "COPY (TABLE t) TO 't.csv'",
                    "INSERT INTO own VALUES (1)",
                    "EXPLAIN ANALYZE " + COUNT)) {
                assertFails("57014", () -> pair.local(reading));
            }
            pair.local("RESET statement_timeout");
            assertFails("25006", () -> pair.local("DELETE FROM t"));
            assertEquals("0", pair.localValue("SELECT count(*) FROM own"));

            FutureTask<SQLException> query =
                    new FutureTask<>(() -> assertFails("57014", () -> statement.execute(COUNT)));
            new Thread(query).start();
            Pair.await(() -> {
                statement.cancel();
                return query.isDone();
            });
            query.get();
            writer.commit();
            assertEquals("101", pair.localValue(COUNT));
        }
    }

    @Test
    void aQueryFailsWhileTheCopyCannotCome() throws SQLException {
        pair.subscribe("enabled = false");
        String message = assertFails("55000", () -> pair.local(COUNT)).getMessage();
        assertTrue(message.contains("has not been copied yet, and subscription \"s\" is disabled"), message);

        pair.local("BEGIN", "CREATE INDEX ON t (v)");
        assertFails("40P01", () -> pair.local(COUNT));
        pair.local("ROLLBACK", "ALTER SUBSCRIPTION s ENABLE");
        assertEquals("100", pair.localValue(COUNT));
    }

    @Test
    void aSnapshotFromBeforeTheCopyCannotReadTheTable() throws Exception {
        try (Connection writer = holdBackTheCopy()) {
            pair.local("CREATE TABLE own (id int)", "BEGIN ISOLATION LEVEL REPEATABLE READ", "TABLE own");
            writer.rollback();
        }
        assertFails("40001", () -> pair.local(COUNT));
        pair.local("ROLLBACK", "BEGIN ISOLATION LEVEL REPEATABLE READ");
        assertEquals("100", pair.localValue(COUNT));
    }

    /** Subscribes, and returns an open transaction on the publisher that the copy's snapshot must wait for. */
    private Connection holdBackTheCopy() throws SQLException {
        pair.subscribe("enabled = false");
        Connection writer = DriverManager.getConnection(pair.publisherUrl);
        writer.setAutoCommit(false);
        execute(writer, "INSERT INTO t VALUES (101, 0)");
        pair.local("ALTER SUBSCRIPTION s ENABLE");
        return writer;
    }
}
