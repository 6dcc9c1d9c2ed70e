package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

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
    void aFailureIsLoggedOnceHoweverOftenItIsRetried() throws Exception {
        pair.subscribe("");
        pair.catchUp();
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger log = Logger.getLogger("io.skein.exec.replication.Status");
        log.setFilter(entry -> entry.getLevel().equals(Level.WARNING) && !warnings.add(entry.getMessage()));
        try {
            pair.local("ALTER SUBSCRIPTION s CONNECTION '" + pair.conninfo() + " password=wrong'");
            pair.awaitState("reconnecting");
            for (int retry = 0; retry < 2; retry++) {
                String last = pair.status("error_time");
                Pair.await(() -> !pair.status("error_time").equals(last));
            }
        } finally {
            log.setFilter(null);
        }
        assertEquals(List.of("subscription \"s\" will try again: " + pair.status("last_error")), warnings);
    }
}
