package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.it.postgres.PostgresServer;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to the publisher and its slot while the replica is closed. The server is its own, because it is restarted. */
@Timeout(120)
class ContinuityTest {
    private static final String ROWS = "SELECT * FROM t ORDER BY id";
    private static PostgresServer server;

    @TempDir
    Path home;

    private Pair pair;

    @BeforeAll
    static void start() {
        server = PostgresServer.start("-c wal_level=logical");
    }

    @BeforeEach
    void subscribe() throws SQLException {
        pair = new Pair(server);
        pair.remote(
                "CREATE TABLE t (id int PRIMARY KEY)", "INSERT INTO t VALUES (1)", "CREATE PUBLICATION p FOR TABLE t");
        pair.open(home);
        pair.subscribe("");
        pair.catchUp();
    }

    @AfterEach
    void close() throws SQLException {
        pair.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT pg_drop_replication_slot('s')",
                "SELECT pg_drop_replication_slot('s'), pg_create_logical_replication_slot('s', 'pgoutput')",
                "SELECT pg_replication_slot_advance('s', pg_current_wal_lsn())"
            })
    void aSlotThatHasLostACommitLeadsToAFreshCopy(String loss) throws Exception {
        pair.closeReplica();
        pair.cutConnections();
        pair.remote("INSERT INTO t VALUES (2)", loss, "INSERT INTO t VALUES (3)");

        assertCopiedAgain("the slot");
    }

    @Test
    void aRestoredPublisherThatHasWrittenPastThePositionLeadsToAFreshCopy() throws Exception {
        server.backUp();
        pair.connectToPublisher();
        pair.remote("INSERT INTO t VALUES (2)");
        pair.assertSame(ROWS);
        pair.closeReplica();
        server.restore();
        pair.connectToPublisher();
        pair.remote("CREATE TABLE unpublished AS SELECT generate_series(1, 50000)", "INSERT INTO t VALUES (3)");

        assertCopiedAgain("restored");
    }

    @Test
    void aSlotThatACrashHasSetBackIsNoGap() throws Exception {
        pair.remote("INSERT INTO t VALUES (2)", "INSERT INTO t VALUES (3)", "CREATE TABLE unpublished ()");
        pair.catchUp();
        pair.closeReplica();
        server.crash();
        pair.connectToPublisher();
        pair.remote("INSERT INTO t VALUES (4)");
        pair.open(home);

        pair.assertSame(ROWS);
        assertEquals("0", pair.status("rows_copied"));
    }

    @Test
    void aNewTimelineIsAGapOnlyIfItLacksWhatWasApplied() throws Exception {
        pair.closeReplica();
        server.promote();
        server.backUp();
        pair.connectToPublisher();
        pair.open(home);
        pair.remote("INSERT INTO t SELECT generate_series(10, 1000)");
        pair.assertSame(ROWS);
        assertEquals("0", pair.status("rows_copied"));

        pair.closeReplica();
        server.restore();
        server.promote();
        pair.connectToPublisher();
        pair.remote("CREATE TABLE unpublished AS SELECT generate_series(1, 50000)");
        assertCopiedAgain("failed over");
    }

    @Test
    void aPublicationThatWasMissingForAChangeLeadsToAFreshCopy() throws Exception {
        pair.closeReplica();
        pair.remote("DROP PUBLICATION p", "INSERT INTO t VALUES (2)", "CREATE PUBLICATION p FOR TABLE t");

        assertCopiedAgain("publi");
    }

    private void assertCopiedAgain(String cause) throws SQLException {
        pair.open(home);
        pair.assertSame(ROWS);
        String reasons = pair.localValue("SELECT reason FROM skein_subscription_events");
        assertTrue(reasons.contains(cause), reasons);

        pair.remote("INSERT INTO t VALUES (9)");
        pair.assertSame(ROWS);
    }
}
