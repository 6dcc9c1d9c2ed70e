package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** How a subscription gets from one schema to the next, and what it does when it cannot. */
class SwitchTest extends WithPublisher {
    @Test
    void aMigrationIsFollowedWithNobodyAskingAndNothingWritten() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t ADD n int DEFAULT 7");

        Pair.await(() -> pair.localValue("SELECT * FROM t WHERE id = 1").equals("1 1 7"));
    }

    @Test
    void whileACopyWaitsEveryTableStaysAtTheLastCommit() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl)) {
            // The copy's slot waits for this transaction.
            execute(writer, "BEGIN", "SELECT txid_current()");
            pair.remote("CREATE TABLE u (id int); ALTER PUBLICATION p ADD TABLE u; "
                    + "INSERT INTO u VALUES (1); DELETE FROM t WHERE id = 1");
            pair.awaitState("copying");
            assertEquals("f", pair.localValue(pair.waitCall("50 ms")));
            assertEquals("100 5050 5050", pair.localValue(SUMS));
        }

        pair.assertSame(ROWS, "TABLE u");
        assertEquals("1", pair.status("rows_copied"));
    }

    @Test
    void aChangeInPlaceDoesNotWaitForThePublishersWriters() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl)) {
            execute(writer, "BEGIN", "SELECT txid_current()");
            pair.remote("ALTER TABLE t RENAME v TO w", "UPDATE t SET w = 0");
            pair.assertSame("SELECT sum(w) FROM t");
        }
    }

    @Test
    void inMemoryOnlyTheTablesThatNeedItAreCopied() throws SQLException {
        pair.open("mem:");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("ALTER TABLE t ADD n int DEFAULT 7; INSERT INTO t VALUES (101, 0, 8)");
        pair.assertSame(ROWS);
        pair.remote("CREATE TABLE u AS SELECT 1 AS one; ALTER PUBLICATION p ADD TABLE u; DELETE FROM t WHERE id < 9");

        pair.assertSame(ROWS, "TABLE u");
        assertEquals("1 t", pair.status("rows_copied, last_error IS NULL"));
    }

    @Test
    void aMissingGrantStopsItBeforeThatCommitUntilItIsGiven() throws Exception {
        pair.remote("CREATE ROLE limited LOGIN REPLICATION PASSWORD 'limited'", "GRANT SELECT ON t TO limited");
        pair.local(Pair.subscription(pair.conninfo() + " user=limited password=limited", ""));
        pair.catchUp();
        pair.remote("CREATE TABLE u AS SELECT 1 AS one; ALTER PUBLICATION p ADD TABLE u; DELETE FROM t WHERE id = 1");

        String message = assertFails("55000", pair::catchUp).getMessage();
        assertTrue(message.contains("grant the subscription's role SELECT"), message);
        assertEquals("stopped 42501", pair.status("state, error_code"));
        assertEquals("100 5050 5050", pair.localValue(SUMS));

        pair.remote("GRANT SELECT ON u TO limited");
        pair.assertSame(ROWS, "TABLE u");
    }

    @Test
    void withoutAFreeSlotItStopsAndLaterGoesOnByItself() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        Pair.await(() -> pair.remoteValue(SLOTS).equals("s f"));
        try (Connection hoarder = DriverManager.getConnection(pair.publisherUrl)) {
            execute(hoarder, """
                    SELECT pg_create_physical_replication_slot('spare' || n, false, true)
                    FROM generate_series(2, current_setting('max_replication_slots')::int) n""");
            pair.remote("ALTER TABLE t ALTER v TYPE bigint USING -v");
            String message = assertFails("55000", pair::catchUp).getMessage();
            assertTrue(message.contains("raise max_replication_slots"), message);
        }

        pair.awaitState("streaming");
        assertEquals("100 5050 -5050", pair.localValue(SUMS));
    }

    @Test
    void aTableThatLacksAnUpdatedRowIsCopiedAgainUnlessItJoinedWithoutACopy() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        pair.local("CREATE UNIQUE INDEX ON t (v)");
        pair.remote("INSERT INTO t VALUES (101, 1)");
        pair.awaitState("stopped");
        pair.local("ALTER SUBSCRIPTION s SKIP (lsn = '" + pair.status("error_lsn") + "')");
        pair.remote("UPDATE t SET v = 101 WHERE id = 101");
        pair.assertSame(ROWS);

        pair.local("DROP SUBSCRIPTION s", "DROP TABLE t");
        pair.subscribe("copy_data = false");
        pair.remote("DELETE FROM t WHERE id = 1");
        assertFails("55000", pair::catchUp);
        assertEquals("stopped 02000", pair.status("state, error_code"));
    }

    @Test
    void aChangeInPlaceDoesNotWaitForARecordThatIsHalfFlushed() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        pair.local("ALTER SUBSCRIPTION s DISABLE");
        pair.remote("ALTER TABLE t RENAME v TO w");
        String wait = pair.waitCall("5 s");
        try (Connection writer = DriverManager.getConnection(pair.publisherUrl)) {
            // Until something commits, the publisher flushes only the whole pages of this record.
            execute(writer, "BEGIN", "SELECT pg_logical_emit_message(true, 'pad', repeat('x', 50000))");
            String halfFlushed = "SELECT (pg_current_wal_flush_lsn() - '0/0') % 8192 = 0"
                    + " OR pg_current_wal_flush_lsn() = pg_current_wal_insert_lsn()";
            Pair.await(() -> pair.remoteValue(halfFlushed).equals("t"));
            pair.local("ALTER SUBSCRIPTION s ENABLE");
            assertEquals("t", pair.localValue(wait));
        }
    }

    @Test
    void twoRefusedCommitsBeforeAMigrationCanBothBeSkipped() throws SQLException {
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int CHECK (v > 0))");
        pair.subscribe("");
        pair.catchUp();
        pair.local("ALTER SUBSCRIPTION s DISABLE");
        pair.remote(
                "INSERT INTO t VALUES (101, 0)",
                "INSERT INTO t VALUES (102, 0)",
                "INSERT INTO t VALUES (103, 1)",
                "ALTER TABLE t ADD n int");
        pair.local("ALTER SUBSCRIPTION s ENABLE");
        for (int id = 101; id <= 102; id++) {
            assertFails("55000", pair::catchUp);
            assertEquals("(id)=(" + id + ")", pair.status("error_key"));
            String refused = pair.status("error_lsn");
            pair.local("ALTER SUBSCRIPTION s DISABLE", "ALTER SUBSCRIPTION s SKIP (lsn = '" + refused + "')");
            pair.open(home);
            assertEquals(refused, pair.status("skip_lsn"));
            pair.local("ALTER SUBSCRIPTION s ENABLE");
        }

        pair.assertSame("SELECT * FROM t WHERE v > 0 ORDER BY id");
    }

    @Test
    void aRowThatEntersARowFilterWithoutItsLargeValueIsCopied() throws SQLException {
        assumeTrue(pair.version() >= 15, "row filters came with PostgreSQL 15");
        pair.remote(
                "ALTER TABLE t ADD large text, ALTER large SET STORAGE EXTERNAL",
                "UPDATE t SET large = repeat('x', 9000) WHERE id = 1",
                "ALTER PUBLICATION p SET TABLE t WHERE (id > 50)");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("UPDATE t SET id = 101 WHERE id = 1");

        pair.assertSame("SELECT id, length(large) FROM t WHERE id > 50 ORDER BY id");
    }
}
