package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes of definition that the publisher makes under a subscription. */
class PublisherDdlTest extends WithPublisher {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rowsThatAreNamedByAllTheirValuesSurviveAColumnThatNeedsACopy(boolean refresh) throws SQLException {
        pair.remote("ALTER TABLE t REPLICA IDENTITY FULL");
        pair.subscribe("");
        pair.catchUp();
        pair.local("ALTER SUBSCRIPTION s DISABLE");
        pair.remote("ALTER TABLE t ADD n serial", "DELETE FROM t WHERE id = 1", "INSERT INTO t VALUES (1, 0)");
        if (refresh) {
            pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION");
        }
        pair.local("ALTER SUBSCRIPTION s ENABLE");

        pair.assertSame(ROWS);
    }

    @Test
    void aColumnThatIsRenamedThereOrDroppedHereComesWithItsOlderValues() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t RENAME v TO w", "INSERT INTO t VALUES (101, 0)");
        pair.assertSame("SELECT id, w FROM t ORDER BY id");

        pair.remote("ALTER TABLE t ADD note text", "INSERT INTO t VALUES (102, 0)");
        pair.catchUp();
        pair.local("ALTER TABLE t DROP v, DROP w");
        pair.remote("INSERT INTO t VALUES (103, 0)");
        pair.assertSame("SELECT id, w FROM t ORDER BY id");
    }

    @Test
    void aDroppedColumnBecomesNullAndAWidenedOneStopsItUntilMended() throws SQLException {
        pair.remote("ALTER TABLE t ADD note text DEFAULT 'x'");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t DROP note, ALTER v TYPE bigint", "INSERT INTO t VALUES (101, 1e10)");
        assertFails("55000", pair::catchUp);
        assertEquals("22003 t (id)=(101)", pair.status("error_code, error_table, error_key"));

        pair.local("ALTER TABLE t ALTER v TYPE bigint", "ALTER SUBSCRIPTION s ENABLE");
        pair.assertSame(SUMS);
        assertEquals("101", pair.localValue("SELECT id FROM t WHERE note IS NULL"));
    }

    @Test
    void aRenamedTableIsWarnedOfUntilARefresh() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t RENAME TO u", "DELETE FROM u WHERE id > 1");
        pair.catchUp();
        assertTrue(pair.status("warning").startsWith("changes to table \"u\" are left out"));

        pair.open(home);
        pair.remote("INSERT INTO u VALUES (2, 2)");
        pair.catchUp();
        assertTrue(pair.status("warning").contains("table \"t\" is no longer published"));

        pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION");
        pair.assertSame("SELECT * FROM u ORDER BY id");
        assertEquals("t", pair.status("warning IS NULL"));
    }

    @Test
    void aTableThatIsRewrittenBetweenTheSnapshotAndTheCopyLosesNoRows() throws Exception {
        pair.remote("CREATE TABLE u AS SELECT 1 AS one");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER PUBLICATION p ADD TABLE u");
        pair.local("ALTER SUBSCRIPTION s DISABLE", "ALTER SUBSCRIPTION s REFRESH PUBLICATION");
        pair.remote("UPDATE t SET v = 0");
        // The copy waits for the stream to bring t up to its snapshot, and the stream for this lock.
        try (Connection holder = DriverManager.getConnection("jdbc:skein:" + home)) {
            execute(holder, "BEGIN", "ALTER TABLE t ADD note text");
            pair.local("ALTER SUBSCRIPTION s ENABLE");
            Pair.await(() -> pair.remoteValue(
                            "SELECT count(*) FROM pg_replication_slots WHERE temporary AND confirmed_flush_lsn IS NOT NULL")
                    .equals("1"));
            pair.remote("ALTER TABLE u ALTER one TYPE bigint");
            execute(holder, "ROLLBACK");
        }

        pair.assertSame(ROWS, "TABLE u");
    }

    @Test
    void aCommitThatHoldsALockAndWaitsForTheStandbyIsConfirmedAndBringsItsColumn() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl)) {
            pair.makeSynchronous();
            pair.closeReplica();
            execute(writer, "BEGIN", "ALTER TABLE t ADD n int DEFAULT 7", "INSERT INTO t VALUES (101, 0, 8)");
            FutureTask<Boolean> commit =
                    new FutureTask<>(() -> writer.createStatement().execute("COMMIT"));
            new Thread(commit).start();
            Pair.await(() -> pair.remoteValue("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'")
                    .equals("1"));
            pair.open(home);
            commit.get();
            pair.assertSame(ROWS);
        } finally {
            pair.makeAsynchronous();
        }
    }
}
