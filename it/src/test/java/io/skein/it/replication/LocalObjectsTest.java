package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the user's tables, indexes and views when the publisher migrates. */
class LocalObjectsTest extends WithPublisher {
    @Test
    void aViewFailsWhileItsColumnOrTableIsGoneAndWorksOnceItIsBack() throws SQLException {
        subscribe();
        pair.local("CREATE VIEW total AS SELECT sum(v) FROM t", "CREATE VIEW ids AS SELECT count(id) FROM t");
        migrate("ALTER TABLE t DROP v");
        assertFails("42703", () -> pair.localValue("TABLE total"));
        assertEquals("100", pair.localValue("TABLE ids"));
        migrate("ALTER TABLE t ADD v bigint DEFAULT 2");
        assertEquals("200", pair.localValue("TABLE total"));

        migrate("DROP TABLE t");
        pair.open(home);
        assertFails("42P01", () -> pair.localValue("TABLE total"));
        migrate("CREATE TABLE t AS SELECT 5 AS v, 1 AS id; ALTER PUBLICATION p ADD TABLE t");
        assertEquals("5 1", pair.localValue("SELECT * FROM total, ids"));
    }

    @Test
    void aTableThatHasLeftTakesInANamesakeThatLacksItsKeyColumn() throws SQLException {
        subscribe();
        pair.local("CREATE INDEX mine ON t (id)");
        migrate("DROP TABLE t");
        migrate("CREATE TABLE t AS SELECT 5 AS other; ALTER PUBLICATION p ADD TABLE t");

        assertEquals("5 0", pair.localValue("SELECT sum(other), count(id) FROM t"));
    }

    @Test
    void aParentThatLosesItsLastPartitionLosesItsRows() throws SQLException {
        subscribe();
        migrate("CREATE TABLE h (id int PRIMARY KEY) PARTITION BY HASH (id);"
                + "CREATE TABLE part PARTITION OF h FOR VALUES WITH (modulus 1, remainder 0);"
                + "INSERT INTO h VALUES (1); ALTER PUBLICATION p ADD TABLE part");
        pair.assertSame("SELECT count(*) FROM h");
        migrate("ALTER TABLE h DETACH PARTITION part");

        pair.assertSame("SELECT count(*) FROM h", "SELECT count(*) FROM part");
    }

    @Test
    void aViewThatNoLongerFitsCanBeReplaced() throws SQLException {
        subscribe();
        pair.local("CREATE VIEW total AS SELECT sum(v) FROM t");
        migrate("ALTER TABLE t DROP v");

        pair.local("CREATE OR REPLACE VIEW total AS SELECT sum(id) FROM t");
        assertEquals("5050", pair.localValue("TABLE total"));
    }

    @Test
    void viewsAndIndexesFollowRenamesAndNewTypes() throws SQLException {
        subscribe();
        pair.local("CREATE INDEX mine ON t (v)", "CREATE VIEW seven AS SELECT v FROM t WHERE id = 7");
        migrate("CREATE SCHEMA other; ALTER TABLE t RENAME v TO w; ALTER TABLE t SET SCHEMA other");
        migrate("ALTER TABLE other.t ALTER w TYPE varchar(5) USING 'n' || w");
        migrate("ALTER TABLE other.t ALTER w TYPE text; UPDATE other.t SET w = 'longer' WHERE id = 8");
        pair.open(home);

        pair.assertSame("SELECT * FROM other.t WHERE w = 'longer'", "SELECT * FROM other.t WHERE w = 'n9'");
        assertEquals("n7", pair.localValue("TABLE seven"));
        pair.local("DROP INDEX other.mine");
    }

    @Test
    void anIndexKeepsADroppedColumnAsNullUntilAnotherTakesItsName() throws SQLException {
        subscribe();
        pair.local("CREATE UNIQUE INDEX mine ON t (v)");
        migrate("ALTER TABLE t ADD next bigint; UPDATE t SET next = v * 100");
        migrate("ALTER TABLE t DROP v");
        assertEquals("0", pair.localValue("SELECT count(v) FROM t"));
        assertEquals("", pair.localValue("SELECT id FROM t WHERE v = 7"));
        assertTrue(pair.status("warning").contains("a local index needs it"));

        migrate("ALTER TABLE t RENAME next TO v");
        pair.assertSame(ROWS, "SELECT * FROM t WHERE v = 700");
        pair.local("DROP INDEX mine");
    }

    @Test
    void indexesAndViewsStayWithTheNameWhenTablesAreSwapped() throws SQLException {
        pair.remote("CREATE TABLE next AS SELECT 'x' AS note, 7 AS v", "ALTER PUBLICATION p ADD TABLE next");
        subscribe();
        pair.local("CREATE INDEX mine ON t (v)", "CREATE VIEW total AS SELECT sum(v) FROM t");
        migrate("ALTER TABLE t RENAME TO old; ALTER TABLE next RENAME TO t");

        pair.assertSame("SELECT * FROM t WHERE v = 7", "SELECT * FROM old ORDER BY id");
        assertEquals("7", pair.localValue("TABLE total"));
        assertFails("42P01", () -> pair.localValue("TABLE next"));
        assertEquals(List.of("mine"), indexesOf("t"));
    }

    @Test
    void aDroppedTableWithAnIndexStaysUntilARefreshLetsGoOfIt() throws SQLException {
        subscribe();
        pair.local("CREATE INDEX mine ON t (v)");
        migrate("DROP TABLE t");
        assertEquals("100", pair.localValue("SELECT count(*) FROM t"));
        assertTrue(pair.status("warning").contains("no longer published"));
        assertFails("25006", () -> pair.local("DELETE FROM t"));

        pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION", "DELETE FROM t");
    }

    @Test
    void partitionsComeAndGoBelowAParentWithALocalIndexAndColumn() throws SQLException {
        pair.remote(
                "CREATE TABLE e (id int PRIMARY KEY, v int) PARTITION BY RANGE (id)",
                "CREATE TABLE e1 PARTITION OF e FOR VALUES FROM (0) TO (10)",
                "CREATE TABLE e2 PARTITION OF e FOR VALUES FROM (10) TO (20)",
                "INSERT INTO e SELECT i, i FROM generate_series(0, 19) i",
                "ALTER PUBLICATION p ADD TABLE e");
        subscribe();
        pair.local("CREATE INDEX mine ON e (v)", "ALTER TABLE e ADD own int DEFAULT 3");
        migrate("""
                DROP TABLE e1; ALTER TABLE e DETACH PARTITION e2; ALTER TABLE e RENAME v TO w;
                CREATE TABLE e3 PARTITION OF e FOR VALUES FROM (5) TO (15); INSERT INTO e VALUES (5, 50), (14, 140)""");
        pair.open(home);

        pair.assertSame("SELECT id, w FROM e ORDER BY id", "SELECT id FROM e WHERE w = 140");
        assertEquals("6", pair.localValue("SELECT sum(own) FROM e"));
        assertFails("42P01", () -> pair.localValue("TABLE e1"));
    }

    @Test
    void aTableOfTheUsersBecomesAParentAndAPlainTableAgain() throws SQLException {
        pair.local("CREATE TABLE t (id int, v int UNIQUE)", "CREATE VIEW total AS SELECT sum(DISTINCT v) FROM t");
        subscribe();
        migrate("""
                ALTER TABLE t RENAME TO t1; CREATE TABLE t (LIKE t1) PARTITION BY RANGE (id);
                ALTER TABLE t ATTACH PARTITION t1 DEFAULT; CREATE TABLE t2 PARTITION OF t FOR VALUES FROM (200) TO (300);
                INSERT INTO t VALUES (200, 1); ALTER PUBLICATION p ADD TABLE t""");
        pair.assertSame(ROWS, "SELECT id FROM t WHERE v = 1 ORDER BY id");
        assertEquals("5050", pair.localValue("TABLE total"));

        migrate("ALTER PUBLICATION p SET (publish_via_partition_root = true); INSERT INTO t VALUES (0, 0)");
        pair.assertSame(ROWS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"LIST | IN (%d)", "HASH | WITH (MODULUS 2, REMAINDER %d)"})
    void twoSubscriptionsMayBringPartitionsOfOneParent(String strategy, String bound) throws SQLException {
        pair.remote(
                "CREATE TABLE e (id int PRIMARY KEY) PARTITION BY " + strategy + " (id)",
                "CREATE TABLE e0 PARTITION OF e FOR VALUES " + bound.formatted(0),
                "CREATE TABLE e1 PARTITION OF e FOR VALUES " + bound.formatted(1),
                "INSERT INTO e VALUES (0), (1)",
                "ALTER PUBLICATION p ADD TABLE e0",
                "CREATE PUBLICATION q FOR TABLE e1");
        subscribe();
        pair.local("CREATE SUBSCRIPTION r CONNECTION '" + pair.conninfo() + "' PUBLICATION q");
        migrate("ALTER TABLE e ADD v int DEFAULT 7");
        assertEquals("t", pair.localValue(pair.waitCall("60 s").replace("'s'", "'r'")));

        pair.assertSame("SELECT * FROM e ORDER BY id");
        pair.local("DROP SUBSCRIPTION r");
    }

    @Test
    void aTableOfTheUsersKeepsWhatIsItsOwn() throws SQLException {
        pair.remote("ALTER TABLE t ADD n int NOT NULL DEFAULT 1, ADD gone int");
        pair.local(
                "CREATE TABLE t (own int DEFAULT 3, v bigint CHECK (v > 0), id int PRIMARY KEY, n int NOT NULL, gone int) PARTITION BY RANGE (id)",
                "CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (50)",
                "CREATE TABLE high PARTITION OF t DEFAULT");
        subscribe();
        migrate("ALTER TABLE t RENAME v TO w; ALTER TABLE t DROP gone, ALTER n DROP NOT NULL; UPDATE t SET n = NULL");
        migrate("ALTER TABLE t ALTER n TYPE text USING 'n' || id");
        pair.open(home);

        assertEquals("3 7 7 n7 bigint", pair.localValue("SELECT *, pg_typeof(w) FROM low WHERE id = 7"));
        pair.remote("UPDATE t SET w = -1 WHERE id = 1");
        assertFails("55000", pair::catchUp);
        assertEquals("23514", pair.status("error_code"));
    }

    @Test
    void aKeyOfTheUsersIsRelaxedWithThePublishersAndForeignKeysToItGo() throws SQLException {
        pair.local(
                "CREATE TABLE t (id int CONSTRAINT mine PRIMARY KEY, v int)",
                "CREATE TABLE note (id int REFERENCES t)");
        subscribe();
        migrate("ALTER TABLE t ALTER id TYPE bigint");
        assertFails("23503", () -> pair.local("INSERT INTO note VALUES (1), (0)"));
        migrate("ALTER TABLE t DROP CONSTRAINT t_pkey, ADD PRIMARY KEY (id, v); INSERT INTO t VALUES (1, 0)");

        pair.assertSame("SELECT * FROM t WHERE id = 1 ORDER BY v");
        pair.local("DROP INDEX mine");
        pair.local("INSERT INTO note VALUES (0)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void constraintsThatCanNoLongerWorkAreDroppedAndReported(boolean inMemory) throws SQLException {
        pair.open(inMemory ? "mem:" : home);
        pair.remote("ALTER TABLE t ADD gone int");
        subscribe();
        pair.local(
                "ALTER TABLE t ADD CONSTRAINT a CHECK (gone > 0), ADD CONSTRAINT b CHECK (v > 0), ADD CHECK (id > 0)",
                "CREATE TABLE note (id int CONSTRAINT c REFERENCES t)");
        List<String> logged = new CopyOnWriteArrayList<>();
        Logger log = Logger.getLogger("io.skein.exec.replication.Switch");
        log.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            migrate("ALTER TABLE t DROP gone");
            migrate("ALTER TABLE t ALTER v TYPE text USING 'n' || v");
            migrate("ALTER TABLE t DROP CONSTRAINT t_pkey, ADD PRIMARY KEY (v)");
        } finally {
            log.setFilter(null);
        }
        pair.assertSame(ROWS);
        List<String> expected = List.of(
                ".*check \"a\" of table \"t\" was dropped.*",
                ".*check \"b\" of table \"t\" was dropped.*",
                ".*foreign key \"c\" of table \"note\" was dropped.*");
        assertLinesMatch(expected, logged);
        assertLinesMatch(
                expected,
                rows(pair.replica, "SELECT reason FROM skein_subscription_events WHERE reason LIKE 'the local%'"));

        pair.remote("INSERT INTO t VALUES (0, 'zero')");
        assertFails("55000", pair::catchUp);
        assertEquals("23514", pair.status("error_code"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "PARTITION BY RANGE (v); CREATE TABLE leaf PARTITION OF t DEFAULT"})
    void aTableOfTheUsersHasAnIndexOnThePublishersKey(String partitions) throws SQLException {
        String leaf = partitions.isEmpty() ? "t" : "leaf";
        pair.local("CREATE TABLE t (id int, v int) " + partitions);
        subscribe();
        assertEquals(List.of(leaf + "_id_idx"), indexesOf(leaf));

        migrate("ALTER TABLE t DROP id, ADD PRIMARY KEY (v); DELETE FROM t WHERE v > 9");
        assertEquals(List.of(leaf + "_v_idx"), indexesOf(leaf));

        pair.local("CREATE UNIQUE INDEX mine ON " + leaf + " (v)");
        migrate("ALTER TABLE t ADD w int; UPDATE t SET w = v");
        assertEquals(List.of("mine"), indexesOf(leaf));
        pair.assertSame("SELECT v, w FROM t ORDER BY v");
    }

    @Test
    void aUniqueConstraintOfTheUsersIsRelaxedWithThePublishers() throws SQLException {
        pair.remote("ALTER TABLE t ADD UNIQUE (v)");
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int UNIQUE)");
        subscribe();
        pair.open(home);
        migrate("ALTER TABLE t DROP CONSTRAINT t_v_key; INSERT INTO t VALUES (0, 1)");

        pair.assertSame("SELECT id FROM t WHERE v = 1 ORDER BY id");
        assertTrue(pair.status("last_event").contains("no longer unique"));
    }

    @Test
    void aKeyMayBecomeATypeThatHasNoIndex() throws SQLException {
        subscribe();
        migrate("ALTER TABLE t DROP CONSTRAINT t_pkey, ALTER id TYPE json USING to_json(id)");
        pair.assertSame("SELECT * FROM t ORDER BY v");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    false | CREATE INDEX mine ON t (v) | ALTER TABLE t ALTER v TYPE json USING to_json(v) | run DROP INDEX public.mine here | DROP INDEX mine
                    true  | CREATE VIEW u AS SELECT 1  | CREATE TABLE u (); ALTER PUBLICATION p ADD TABLE u | rename or drop that here      | DROP VIEW u
                    false | CREATE DOMAIN u AS int     | CREATE TABLE u (); ALTER PUBLICATION p ADD TABLE u | rename or drop that here      | DROP DOMAIN u
                    """)
    void whatIsInTheWayStopsItUntilItIsRemoved(
            boolean inMemory, String obstacle, String migration, String advice, String remedy) throws Exception {
        pair.open(inMemory ? "mem:" : home);
        subscribe();
        pair.local(obstacle);
        pair.remote(migration + "; DELETE FROM t WHERE id > 1");
        String message = assertFails("55000", pair::catchUp).getMessage();
        assertTrue(message.contains(advice), message);
        assertEquals("100", pair.localValue("SELECT count(*) FROM t"));

        pair.local(remedy);
        pair.awaitState("streaming");
        pair.assertSame(ROWS);
    }

    @Test
    void aFirstCopyOntoRowsOfTheUsersIsRefused() throws SQLException {
        pair.local("CREATE TABLE t (id int, v int)", "INSERT INTO t VALUES (0, 0)");
        assertFails("55000", () -> pair.subscribe(""));
        assertEquals("", pair.remoteValue(SLOTS));
        pair.local("DELETE FROM t", "CREATE TABLE u AS SELECT 1 AS one");
        subscribe();

        pair.remote("CREATE TABLE u AS SELECT 2 AS one; ALTER PUBLICATION p ADD TABLE u");
        assertFails("55000", pair::catchUp);
        assertTrue(pair.status("last_error").contains("has rows of its own"));
        assertEquals("1", pair.localValue("TABLE u"));

        pair.local("TRUNCATE u", "ALTER SUBSCRIPTION s ENABLE");
        pair.assertSame("TABLE u");
    }

    @Test
    void aRepeatableReadKeepsItsRowsAcrossACopyUnlessTheColumnsHaveChanged() throws SQLException {
        subscribe();
        try (Connection reader = DriverManager.getConnection("jdbc:skein:" + home)) {
            execute(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ", "SELECT 1 FROM t");
            pair.local("ALTER SUBSCRIPTION s RESYNC");
            migrate("DELETE FROM t WHERE id > 1");
            assertEquals(List.of("5050"), rows(reader, "SELECT sum(v) FROM t"));
            execute(reader, "COMMIT");

            for (String change : List.of("ALTER v TYPE text", "ADD n serial")) {
                execute(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ", "SELECT 1 FROM t");
                migrate("ALTER TABLE t " + change);
                assertFails("40001", () -> rows(reader, ROWS));
                execute(reader, "ROLLBACK");
            }
        }
    }

    @Test
    void aColumnOfTheUsersTakesThePublishersValuesOnceItsNameIsPublished() throws SQLException {
        subscribe();
        pair.local("ALTER TABLE t ADD w int NOT NULL DEFAULT 4");
        migrate("ALTER TABLE t ADD w int; UPDATE t SET w = 7 WHERE id = 1");
        pair.assertSame(ROWS);
    }

    @Test
    void aTextColumnOfTheUsersOutlivesAResync() throws SQLException {
        pair.local("CREATE TABLE t (id int, v text)");
        pair.subscribe("copy_data = false");
        pair.local("ALTER SUBSCRIPTION s RESYNC");
        pair.catchUp();
        assertEquals("text", pair.localValue("SELECT DISTINCT pg_typeof(v)::text FROM t"));
    }

    private List<String> indexesOf(String table) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet indexes = pair.replica.getMetaData().getIndexInfo(null, "public", table, false, true)) {
            while (indexes.next()) {
                names.add(indexes.getString("INDEX_NAME"));
            }
        }
        return names;
    }

    private void subscribe() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
    }

    private void migrate(String transaction) throws SQLException {
        pair.remote(transaction);
        pair.catchUp();
    }
}
