package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.it.postgres.PostgresServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class SubscriptionCommandTest extends WithPublisher {
    @Test
    void withoutCopyDataOnlyLaterChangesArriveEvenIfItStartsDisabled() throws SQLException {
        pair.subscribe("copy_data = false, enabled = false, slot_name = 'other'");
        pair.remote("INSERT INTO t VALUES (101, 0)");
        assertEquals("disabled", pair.status("state"));
        assertEquals("other f", pair.remoteValue(SLOTS));
        assertFails("55000", pair::catchUp);

        pair.local("ALTER SUBSCRIPTION s ENABLE");
        pair.catchUp();
        assertEquals("101 0", pair.localValue(ROWS));
    }

    @Test
    void aSlotThatExistsIsTakenOverAndCanBeLeftBehind() throws SQLException {
        pair.remote("SELECT pg_create_logical_replication_slot('s', 'pgoutput')", "INSERT INTO t VALUES (101, 0)");
        assertFails("42710", () -> pair.subscribe(""));
        pair.subscribe("create_slot = false");
        pair.assertSame(ROWS);

        assertFails("55000", () -> pair.local("ALTER SUBSCRIPTION s SET (slot_name = NONE)"));
        pair.local(
                "ALTER SUBSCRIPTION s DISABLE",
                "ALTER SUBSCRIPTION s SET (slot_name = NONE)",
                "DROP SUBSCRIPTION s",
                "DROP SUBSCRIPTION IF EXISTS s");
        assertEquals("s", pair.remoteValue("SELECT slot_name FROM pg_replication_slots WHERE NOT temporary"));
    }

    @Test
    void anAlterationTakesEffectWhenItCommitsAndLastsAcrossAReopening() throws SQLException {
        pair.subscribe("streaming = off");
        pair.catchUp();
        pair.local("BEGIN", "ALTER SUBSCRIPTION s DISABLE", "ROLLBACK");
        pair.remote(
                "DELETE FROM t WHERE id > 90", "CREATE TABLE u AS SELECT 1 AS one", "CREATE PUBLICATION q FOR TABLE u");
        pair.assertSame(ROWS);

        pair.local(
                "ALTER SUBSCRIPTION s ADD PUBLICATION q",
                "BEGIN",
                "ALTER SUBSCRIPTION s DISABLE",
                "ALTER SUBSCRIPTION s SET (streaming)",
                "ALTER SUBSCRIPTION s RENAME TO r",
                "COMMIT",
                "CHECKPOINT");
        pair.open(home);
        assertEquals("r disabled on p, q", pair.status("name, state, streaming, publications"));
        pair.local("ALTER SUBSCRIPTION r RENAME TO s", "ALTER SUBSCRIPTION s ENABLE");
        pair.assertSame(ROWS, "TABLE u");
    }

    @Test
    void mistakesAreRefusedAndLeaveNothing() throws SQLException {
        Map.of(
                        "streaming = fast",
                        "42601",
                        "speed = 1",
                        "42601",
                        "binary",
                        "0A000",
                        "slot_name = NONE",
                        "42601",
                        "slot_name = 'a\"b'",
                        "42602")
                .forEach((option, state) -> assertFails(state, () -> pair.subscribe(option)));
        assertFails("42704", () -> pair.local("ALTER SUBSCRIPTION s ENABLE"));
        assertFails("42704", () -> pair.local("SELECT skein_wait_for_lsn('s', '0/1')"));
        pair.local("BEGIN");
        assertFails("25001", () -> pair.subscribe(""));
        pair.local("ROLLBACK", "CREATE VIEW t AS SELECT 1");
        assertFails("42809", () -> pair.subscribe(""));
        assertEquals("", pair.remoteValue(SLOTS) + pair.status("name"));

        pair.local("DROP VIEW t");
        pair.subscribe("");
        pair.catchUp();
        assertFails("42710", () -> pair.subscribe(""));
        assertFails(
                "55006", () -> pair.local(Pair.subscription(pair.conninfo(), "").replace(" s ", " again ")));
        assertFails("22P02", () -> pair.local("ALTER SUBSCRIPTION s SKIP (lsn = 'soon')"));
        assertFails("22023", () -> pair.local("ALTER SUBSCRIPTION s SKIP (lsn = '0/1')"));
    }

    @Test
    void anErrorSaysWhatToChangeOnThePublisher() throws SQLException {
        assertAdvice("08006", "PASSWORD", pair.conninfo() + " password=wrong");
        pair.remote("CREATE ROLE reader LOGIN PASSWORD 'reading'");
        assertAdvice("08006", "ALTER ROLE \"reader\" REPLICATION", pair.conninfo() + " user=reader password=reading");
        pair.remote("DROP PUBLICATION p");
        assertAdvice("42704", "CREATE PUBLICATION \"p\"", pair.conninfo());
        PostgresServer plain = PostgresServer.shared();
        assertAdvice(
                "55000",
                "wal_level = logical",
                "postgresql://postgres:%s@127.0.0.1:%d/postgres".formatted(plain.password(), plain.port()));
        assertFails("42P01", () -> pair.local("TABLE t"));
    }

    @Test
    void aTableWithoutAReplicaIdentityIsWarnedOf() throws SQLException {
        pair.remote("CREATE TABLE loose (n int)", "ALTER PUBLICATION p ADD TABLE loose");
        String advice = "REPLICA IDENTITY FULL";
        try (Statement statement = pair.replica.createStatement()) {
            statement.execute(Pair.subscription(pair.conninfo(), ""));
            assertTrue(statement.getWarnings().getMessage().contains(advice));
            assertNull(statement.getWarnings().getNextWarning());
        }
        pair.catchUp();
        assertTrue(pair.status("warning").contains(advice));
    }

    @Test
    void noErrorOrViewShowsAPassword() throws Exception {
        String start = pair.conninfo() + " password=";
        for (String sql : List.of(
                Pair.subscription(start + "hunter2", ""),
                Pair.subscription(start + "my hunter2", ""),
                Pair.subscription(start + "my hunter2=x", ""),
                Pair.subscription(start + "'hunter2'", ""),
                Pair.subscription("postgres://me:hunter2%zz@127.0.0.1:" + pair.server.port(), ""),
                "CREATE SUBSCRIPTION s 'password=hunter2' PUBLICATION p",
                "CREATE SUBSCRIPTION s CONNECTION \"password=hunter2\" PUBLICATION p",
                "ALTER /* it */ SUBSCRIPTION s CONNECTION 'password=hunter2")) {
            StringWriter trace = new StringWriter();
            assertThrows(SQLException.class, () -> pair.local(sql)).printStackTrace(new PrintWriter(trace));
            assertFalse(trace.toString().contains("hunter2"), trace::toString);
        }
        pair.subscribe("");
        pair.local("ALTER SUBSCRIPTION s CONNECTION '" + start + "hunter2'");
        pair.awaitState("reconnecting");
        assertEquals("08006", pair.status("error_code"));
        assertFalse(pair.status("*").contains("hunter2"));
        assertTrue(assertFails("08006", () -> pair.local("DROP SUBSCRIPTION s"))
                .getMessage()
                .contains("slot_name = NONE"));
    }

    @Test
    void aCreationThatWaitsForThePublishersWritersShowsNoPasswordAndCanBeCancelled() throws Exception {
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl);
                Connection observer = DriverManager.getConnection("jdbc:skein:" + home);
                Statement statement = pair.replica.createStatement()) {
            execute(writer, "BEGIN", "DELETE FROM t");
            String sql = Pair.subscription(pair.conninfo(), "");
            FutureTask<SQLException> creation =
                    new FutureTask<>(() -> assertFails("57014", () -> statement.execute(sql)));
            new Thread(creation).start();
            Pair.await(() -> !pair.remoteValue(SLOTS).isEmpty());
            assertEquals(
                    List.of("CREATE SUBSCRIPTION s CONNECTION ***"),
                    rows(observer, "SELECT query FROM skein_queries WHERE query LIKE 'CREATE%'"));
            statement.cancel();
            creation.get();
            Pair.await(() -> pair.remoteValue(SLOTS).isEmpty());
        }
    }

    private void assertAdvice(String state, String advice, String conninfo) {
        String message = assertFails(state, () -> pair.local(Pair.subscription(conninfo, "")))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }
}
