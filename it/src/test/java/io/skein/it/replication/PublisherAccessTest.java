package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

/** What a subscription asks of its publisher, and what it says when it does not get it. */
class PublisherAccessTest extends WithPublisher {
    private static final String FAILOVER = "SELECT failover FROM pg_replication_slots WHERE slot_name = 's'";

    @Test
    void aGrantOnThePublishedColumnsIsEnough() throws SQLException {
        pair.remote("CREATE ROLE narrow LOGIN REPLICATION PASSWORD 'narrow'", "GRANT SELECT (id, v) ON t TO narrow");
        pair.local(Pair.subscription(pair.conninfo() + " user=narrow password=narrow", ""));
        pair.assertSame(ROWS);
    }

    @Test
    void failoverMarksTheSlotWhereThePublisherKnowsOfIt() throws SQLException {
        if (pair.version() < 17) {
            assertFails("0A000", () -> pair.subscribe("failover"));
            assertEquals("", pair.remoteValue(SLOTS));
            return;
        }
        pair.subscribe("failover");
        pair.assertSame(ROWS);
        assertEquals("t", pair.remoteValue(FAILOVER));

        assertFails("55000", () -> pair.local("ALTER SUBSCRIPTION s SET (failover = false)"));
        pair.local("ALTER SUBSCRIPTION s DISABLE", "ALTER SUBSCRIPTION s SET (failover = false)");
        assertEquals("f", pair.remoteValue(FAILOVER));
    }

    @Test
    void withoutTheRightToReplicateItStopsUntilThatIsGiven() throws SQLException {
        pair.remote("CREATE ROLE demoted LOGIN REPLICATION PASSWORD 'demoted'", "GRANT SELECT ON t TO demoted");
        pair.local(Pair.subscription(pair.conninfo() + " user=demoted password=demoted", ""));
        pair.catchUp();
        pair.remote("ALTER ROLE demoted NOREPLICATION");
        pair.cutConnections();
        pair.remote("DELETE FROM t WHERE id > 1");

        String message = assertFails("55000", pair::catchUp).getMessage();
        assertTrue(message.contains("ALTER ROLE \"demoted\" REPLICATION"), message);
        pair.remote("ALTER ROLE demoted REPLICATION");
        pair.assertSame(ROWS);
    }

    @Test
    void withoutAFreeSlotItStopsAndWarnsOnceHoweverOftenItRetries() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        Pair.await(() -> pair.remoteValue(SLOTS).equals("s f"));
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger log = Logger.getLogger("io.skein.exec.replication.Status");
        log.setFilter(entry -> entry.getLevel().equals(Level.WARNING) && !warnings.add(entry.getMessage()));
        try {
            pair.remote(
                    "SELECT pg_create_physical_replication_slot('other' || i)"
                            + " FROM generate_series(2, current_setting('max_replication_slots')::int) i",
                    "ALTER TABLE t ALTER v TYPE bigint USING 0");
            assertFails("55000", pair::catchUp);
            assertEquals("5050", pair.localValue("SELECT sum(v) FROM t"));
        } finally {
            log.setFilter(null);
        }
        assertLinesMatch(
                List.of(
                        "subscription \"s\" will try again: .*raise max_replication_slots there",
                        "subscription \"s\" has stopped: .*raise max_replication_slots there"),
                warnings);
        pair.remote("SELECT pg_drop_replication_slot('other2')");
        pair.assertSame(ROWS);
    }

    @Test
    void aPasswordThatHasBecomeWrongStopsItUntilItIsRightAgain() throws SQLException {
        pair.remote("CREATE ROLE rotated LOGIN REPLICATION PASSWORD 'old'", "GRANT SELECT ON t TO rotated");
        pair.local(Pair.subscription(pair.conninfo() + " user=rotated password=old", "enabled = false"));
        pair.remote("ALTER ROLE rotated PASSWORD 'new'");
        pair.local("ALTER SUBSCRIPTION s ENABLE");

        assertFails("55000", () -> pair.localValue(SUMS));
        String message = assertFails("55000", pair::catchUp).getMessage();
        assertTrue(message.contains("correct the password"), message);
        pair.remote("ALTER ROLE rotated PASSWORD 'old'");
        pair.assertSame(ROWS);
    }

    @Test
    void aCopyMakesDoWithTheConnectionsThatItGets() throws SQLException {
        pair.remote(
                "CREATE TABLE u AS SELECT generate_series(1, 300000) AS id",
                "CREATE TABLE w AS TABLE u",
                "ALTER PUBLICATION p ADD TABLE u, w",
                "CREATE ROLE rationed LOGIN REPLICATION PASSWORD 'rationed' CONNECTION LIMIT 3",
                "GRANT SELECT ON t, u, w TO rationed");
        pair.open("mem:?threads=4");
        pair.local(Pair.subscription(pair.conninfo() + " user=rationed password=rationed", ""));

        pair.assertSame(ROWS, "SELECT count(*) FROM u", "SELECT count(*) FROM w");
    }
}
