package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** RESYNC, and what the views say of it. Joining without a copy makes a later copy visible. */
class ResyncTest extends WithPublisher {
    private static final String STATES = "SELECT table_name, state FROM skein_subscription_tables ORDER BY 1";

    @Test
    void itCopiesTheNamedTableOrAll() throws SQLException {
        pair.remote(
                "CREATE TABLE u (id int PRIMARY KEY) PARTITION BY RANGE (id)",
                "CREATE TABLE u1 PARTITION OF u DEFAULT",
                "INSERT INTO u VALUES (1)",
                "ALTER PUBLICATION p ADD TABLE u");
        pair.subscribe("copy_data = false");
        pair.catchUp();

        pair.local("ALTER SUBSCRIPTION s RESYNC TABLE public.u");
        pair.assertSame("TABLE u");
        assertEquals("0", pair.localValue("SELECT count(*) FROM t"));
        assertEquals(
                "s u1 copied t",
                pair.localValue("SELECT subscription, published_as, action, reason LIKE '%RESYNC%'"
                        + " FROM skein_subscription_events"));
        assertEquals("t", pair.status("last_event LIKE 'table \"u1\" copied: %RESYNC%'"));

        pair.local("ALTER SUBSCRIPTION s RESYNC");
        pair.assertSame("TABLE u", ROWS);
        assertEquals("t ready; u1 ready", pair.localValue(STATES));
    }

    @Test
    void theOldRowsServeUntilTheCopyWhichOutlivesARestart() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.local("ALTER SUBSCRIPTION s DISABLE", "ALTER SUBSCRIPTION s RESYNC");
        pair.remote("DELETE FROM t WHERE id > 10");
        pair.open(home);

        assertEquals("t copying", pair.localValue(STATES));
        assertEquals("100", pair.localValue("SELECT count(*) FROM t"));
        pair.local("ALTER SUBSCRIPTION s ENABLE");
        pair.assertSame(ROWS);
        assertEquals("10", pair.status("rows_copied"));
    }

    @Test
    void itTakesOnlyTheSubscriptionsTablesAndCanBeRolledBack() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.local("CREATE TABLE own (id int)");
        assertFails("42704", () -> pair.local("ALTER SUBSCRIPTION s RESYNC TABLE own"));
        assertFails("42P01", () -> pair.local("ALTER SUBSCRIPTION s RESYNC TABLE absent"));
        pair.local("BEGIN", "ALTER SUBSCRIPTION s RESYNC", "ROLLBACK");
        assertEquals("t ready", pair.localValue(STATES));
    }
}
