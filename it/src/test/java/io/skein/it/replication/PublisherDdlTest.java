package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;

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
        pair.local("ALTER TABLE t DROP w");
        pair.remote("INSERT INTO t VALUES (103, 0)");
        pair.assertSame("SELECT id, w FROM t ORDER BY id");
    }

    @Test
    void aDroppedAndAWidenedColumnFollow() throws SQLException {
        pair.remote("ALTER TABLE t ADD note text DEFAULT 'x'");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t DROP note, ALTER v TYPE bigint", "INSERT INTO t VALUES (101, 1e10)");

        pair.assertSame(ROWS);
    }

    @Test
    void aRenamedTableFollowsWithoutACopy() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.closeReplica();
        pair.remote("DELETE FROM t WHERE id > 9", "ALTER TABLE t RENAME TO u", "DELETE FROM u WHERE id > 1");
        pair.open(home);

        pair.assertSame("TABLE u");
        assertEquals("0 t", pair.status("rows_copied, warning IS NULL"));
    }

    @Test
    void aRewriteThatQueuesBehindACopyHoldsUpNoneOfItsConnections() throws Exception {
        pair.remote("CREATE TABLE u AS SELECT 1 AS one", "CREATE TABLE w AS SELECT 1 AS one");
        pair.subscribe("");
        pair.catchUp();
        try (Connection holder = DriverManager.getConnection("jdbc:skein:" + home);
                Connection migrator = DriverManager.getConnection(pair.publisherUrl)) {
            // The switch locks the publisher's tables, and then waits for this transaction.
            execute(holder, "BEGIN", "ALTER TABLE t ADD note text");
            pair.remote("ALTER PUBLICATION p ADD TABLE u, w; UPDATE t SET v = 0");
            String locks = "SELECT count(*) FROM pg_locks WHERE relation = 'w'::regclass";
            Pair.await(() -> pair.remoteValue(locks).equals("1"));
            FutureTask<Boolean> rewrite = new FutureTask<>(
                    () -> migrator.createStatement().execute("ALTER TABLE w ALTER one TYPE bigint USING one + 1"));
            new Thread(rewrite).start();
            Pair.await(() -> pair.remoteValue(locks).equals("2"));
            execute(holder, "ROLLBACK");
            rewrite.get();
        }

        pair.assertSame(ROWS, "TABLE u", "TABLE w");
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
