package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OperationTest extends WithPublisher {
    @ParameterizedTest
    @ValueSource(strings = {"off", "on", "parallel"})
    void aTransactionTenTimesTheMemoryLimitArrivesWhole(String streaming) throws SQLException {
        pair.open(home + "?memory_limit=4MB");
        pair.remote("ALTER TABLE t ADD pad text");
        pair.subscribe("streaming = " + streaming);
        pair.catchUp();
        pair.remote("INSERT INTO t SELECT i, i, repeat(md5(i::text), 32) FROM generate_series(101, 42000) i");

        pair.assertSame(SUMS, "SELECT sum(length(pad)), max(pad) FROM t");
        assertEquals("t", pair.localValue("SELECT sum(changes) >= 41900 FROM skein_subscription_workers"));
    }

    @Test
    void aChangeThatCannotBeAppliedStopsItUntilThatIsSkippedOrMended() throws Exception {
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int CHECK (v >= 0))");
        pair.subscribe("");
        pair.catchUp();
        pair.remote(
                "INSERT INTO t VALUES (101, 0)",
                "INSERT INTO t VALUES (102, 0), (103, -1)",
                "INSERT INTO t VALUES (104, 0)",
                "INSERT INTO t VALUES (105, -1)");
        String later = "SELECT id FROM t WHERE id > 100 ORDER BY id";
        assertFails("55000", pair::catchUp);
        assertEquals("stopped 23514 t (id)=(103)", pair.status("state, error_code, error_table, error_key"));
        assertEquals("101", pair.localValue(later));

        pair.local("ALTER SUBSCRIPTION s SKIP (lsn = '" + pair.status("error_lsn") + "')");
        assertFails("55000", pair::catchUp);
        assertEquals("101; 104", pair.localValue(later));
        pair.local("ALTER TABLE t DROP CONSTRAINT t_v_check", "ALTER SUBSCRIPTION s ENABLE");
        pair.catchUp();
        assertEquals("101; 104; 105", pair.localValue(later));
    }

    @Test
    void aCopyThatALocalCheckRefusesStopsUntilThatIsMended() throws Exception {
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int CHECK (v <> 7))");
        pair.subscribe("");
        pair.awaitState("stopped");
        assertEquals("23514 t", pair.status("error_code, error_table"));

        pair.remote("DELETE FROM t WHERE v = 7");
        pair.assertSame(ROWS);
    }

    @Test
    void itResumesAfterALostConnectionAndAfterClosingLeavesNoThread() throws Exception {
        pair.subscribe("");
        pair.awaitState("streaming");
        pair.cutConnections();
        pair.remote("UPDATE t SET v = v + 1");
        pair.assertSame(ROWS);
        assertEquals("streaming 08006", pair.status("state, error_code"));

        pair.closeReplica();
        assertEquals(
                List.of(),
                Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.matches("skein-.*-s"))
                        .toList());
        pair.remote("UPDATE t SET v = v + 1");
        pair.open(home);
        pair.assertSame(ROWS);
        assertEquals("0", pair.status("rows_copied"));
    }

    @Test
    void aSilentPublisherIsGivenUpOn() throws Exception {
        try (Relay relay = new Relay(pair.server.port())) {
            pair.local(Pair.subscription(pair.conninfo(relay.port()) + " options=-cwal_sender_timeout=1s", ""));
            // Silence before the stream has begun would be allowed a whole minute.
            pair.catchUp();
            pair.remote("DELETE FROM t WHERE id = 1");
            pair.assertSame(ROWS);
            relay.silenceAfter(0);
            pair.remote("DELETE FROM t WHERE id > 5");
            assertEquals("f", pair.localValue(pair.waitCall("20 ms")));
            pair.local("SET statement_timeout = 20");
            assertFails("57014", () -> pair.local(pair.waitCall("1 year")));
            pair.local("RESET statement_timeout");
            Pair.await(() -> pair.status("state").equals("reconnecting"));
            assertEquals("t", pair.status("lag_seconds > 0"));

            // This also ends the attempt that may be waiting to be let in.
            pair.local("ALTER SUBSCRIPTION s DISABLE");
            relay.mend();
            pair.local("ALTER SUBSCRIPTION s ENABLE");
            pair.assertSame(ROWS);
        }
    }

    @Test
    void anIdleSubscriptionLetsThePublisherDropItsLog() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        pair.remote("CREATE TABLE unpublished AS SELECT generate_series(1, 10000)");
        String end = pair.remoteValue("SELECT pg_current_wal_lsn()");

        Pair.await(() -> pair.remoteValue(
                        "SELECT confirmed_flush_lsn >= '" + end + "' FROM pg_replication_slots WHERE slot_name = 's'")
                .equals("t"));
        Pair.await(() -> pair.status("lag_bytes, lag_seconds").equals("0 0"));
        pair.assertSame(ROWS);
    }

    @Test
    void asASynchronousStandbyItHasEachCommitWhenThatReturns() throws Exception {
        pair.remote("CREATE TABLE u AS SELECT 1 AS one");
        pair.subscribe("");
        pair.catchUp();
        try {
            pair.makeSynchronous();
            for (int value = 0; value < 20; value++) {
                pair.remote("UPDATE t SET v = " + value);
                assertEquals(String.valueOf(value), pair.localValue("SELECT DISTINCT v FROM t"));
            }
            refreshWhileACommitWaitsForTheStandby();
        } finally {
            pair.makeAsynchronous();
        }
    }

    @Test
    void inMemoryItUsesATemporarySlotAndServesTheOldRowsUntilAFreshCopyIsWhole() throws Exception {
        pair.open("mem:");
        try (Relay relay = new Relay(pair.server.port())) {
            pair.local(Pair.subscription(pair.conninfo(relay.port()), ""));
            pair.assertSame(ROWS);
            assertEquals("s t", pair.remoteValue(SLOTS));
            pair.local("ALTER SUBSCRIPTION s DISABLE");
            pair.remote("DELETE FROM t WHERE id < 50", "INSERT INTO t SELECT i, i FROM generate_series(101, 40000) i");
            relay.silenceAfter(200_000);
            pair.local("ALTER SUBSCRIPTION s ENABLE");
            Pair.await(() -> pair.status("state, rows_copied > 100").equals("copying t"));
            assertEquals("100 5050 5050", pair.localValue(SUMS));

            relay.mend();
            pair.local("ALTER SUBSCRIPTION s DISABLE", "ALTER SUBSCRIPTION s ENABLE");
            pair.assertSame(SUMS);
            pair.cutConnections();
            pair.remote("DELETE FROM t WHERE id > 60");
            pair.assertSame(ROWS);
            pair.closeReplica();
            Pair.await(() -> pair.remoteValue(SLOTS).isEmpty());
        }
    }

    @Test
    void aProcessThatIsKilledDuringTheCopyStartsItOver() throws Exception {
        pair.remote(
                "ALTER TABLE t DROP CONSTRAINT t_pkey, REPLICA IDENTITY FULL",
                "INSERT INTO t SELECT i, i FROM generate_series(101, 40000) i");
        pair.closeReplica();
        try (Relay relay = new Relay(pair.server.port())) {
            relay.silenceAfter(200_000);
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            Process copier = new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Copier.class.getName(),
                            home.toString(),
                            pair.conninfo(relay.port()))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader report = copier.inputReader()) {
                assertEquals("[copying]", report.readLine());
            } finally {
                copier.destroyForcibly().waitFor();
            }
            relay.mend();
            pair.remote("UPDATE t SET v = 0 WHERE id < 10");
            pair.open(home);
            pair.catchUp();
            pair.remote("INSERT INTO t VALUES (0, 1)");
            pair.assertSame(SUMS);
        }
    }

    /** The slot for the copy waits for that commit, so the stream has to go on meanwhile. */
    private void refreshWhileACommitWaitsForTheStandby() throws Exception {
        pair.remote("ALTER PUBLICATION p ADD TABLE u");
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl)) {
            execute(writer, "BEGIN", "UPDATE t SET v = -1");
            pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION");
            pair.awaitState("copying");
            execute(writer, "COMMIT");
        }
        pair.assertSame(ROWS, "TABLE u");
    }

    /** Subscribes, says when some rows have been copied, and waits to be killed. */
    static final class Copier {
        private Copier() {}

        public static void main(String[] arguments) throws Exception {
            Connection replica = DriverManager.getConnection("jdbc:skein:" + arguments[0]);
            execute(replica, Pair.subscription(arguments[1], ""));
            String query = "SELECT state FROM skein_subscriptions WHERE rows_copied > 0";
            Pair.await(() -> !rows(replica, query).isEmpty());
            System.out.println(rows(replica, query));
            System.exit(System.in.read());
        }
    }
}
