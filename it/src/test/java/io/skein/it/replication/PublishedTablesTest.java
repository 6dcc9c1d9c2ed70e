package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedTablesTest extends WithPublisher {
    @Test
    void aMissingTableIsCreatedWithItsTypesKeysAndOddNames() throws SQLException {
        String table = "\"Odd \"\"schema\".\"it's; a \"\"table\"";
        pair.remote(
                "CREATE SCHEMA \"Odd \"\"schema\"",
                "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                "CREATE DOMAIN price AS numeric(8, 2)",
                "CREATE TABLE " + table + """
                         (a int, "select" varchar(9) NOT NULL UNIQUE, c price, d mood, e inet, f mood[], g int[], h int[][],
                            i timestamptz(3), j interval(2), k bytea, l jsonb, m char(3), n point, PRIMARY KEY ("select", a))""",
                "CREATE PUBLICATION \"it's \"\"odd\\\" FOR TABLE " + table);
        String insert = "INSERT INTO " + table + """
                 VALUES (1, %s, 1.5, 'glad', '10.0.0.1', '{sad}', '[0:1]={1,NULL}', '{{1},{2}}', '2020-01-02 03:04:05.678+02',
                    '1 mon -2.5 s', '\\x00ff', '{"b": 1, "a": [2]}', 'x', '(1,2)')""";
        pair.remote(insert.formatted("E'a\\tb\\n\\\\N'"));
        pair.local("CREATE SUBSCRIPTION s CONNECTION '" + pair.conninfo() + "' PUBLICATION p, \"it's \"\"odd\\\"");
        pair.catchUp();
        pair.remote(insert.formatted("'é'"));

        pair.assertSame(
                ROWS,
                "SELECT a, \"select\", c, d, e, f::text, g::text, h::text, i::text, j, k::text, l, m, n FROM " + table
                        + " ORDER BY 2");
        assertEquals(
                "integer; character varying; numeric; USER-DEFINED; inet; ARRAY; ARRAY; ARRAY; timestamp with time zone; interval; bytea; jsonb; character; point",
                pair.localValue(
                        "SELECT data_type FROM information_schema.columns WHERE table_name LIKE 'it%' ORDER BY ordinal_position"));
        pair.assertSame("""
                SELECT constraint_type::text, column_name::text FROM information_schema.table_constraints
                JOIN information_schema.key_column_usage k USING (constraint_name)
                WHERE k.table_name LIKE 'it%' AND constraint_type = 'PRIMARY KEY' ORDER BY 1, ordinal_position""");
    }

    @Test
    void aColumnAddedThereIsAddedHereWithTheValuesOfOlderRows() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.remote(
                "ALTER TABLE t ADD plain text, ADD fixed numeric(4, 1) DEFAULT 7",
                "INSERT INTO t VALUES (101, 0, 'x', 8)");
        pair.assertSame(ROWS);
        pair.remote("ALTER TABLE t ADD varying float8 DEFAULT random()", "UPDATE t SET v = 0 WHERE id < 3");
        pair.assertSame(ROWS);
    }

    @Test
    void rowFiltersAndColumnListsHoldForTheCopyAndTheStream() throws SQLException {
        assumeTrue(pair.version() >= 15);
        pair.remote(
                "ALTER TABLE t ADD secret text DEFAULT 'hidden'",
                "ALTER PUBLICATION p SET TABLE t (id, v) WHERE (id < 10)",
                "CREATE PUBLICATION q FOR TABLE t (id, v) WHERE (id % 50 = 0)");
        pair.local("CREATE SUBSCRIPTION s CONNECTION '" + pair.conninfo() + "' PUBLICATION p, q");
        pair.catchUp();
        pair.remote(
                "UPDATE t SET id = -20 WHERE id = 20",
                "UPDATE t SET id = 201 WHERE id = 1",
                "INSERT INTO t VALUES (150), (151)");
        pair.catchUp();

        assertEquals(
                pair.remoteValue("SELECT id, v FROM t WHERE id < 10 OR id % 50 = 0 ORDER BY id"),
                pair.localValue(ROWS));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartitionedTableCanBeQueriedUnderItsOwnName(boolean viaRoot) throws SQLException {
        pair.remote(
                "CREATE TABLE e (id int, day date, PRIMARY KEY (id, day)) PARTITION BY RANGE (day)",
                "CREATE TABLE old PARTITION OF e FOR VALUES FROM (MINVALUE) TO ('2020-01-01')",
                "CREATE TABLE new PARTITION OF e DEFAULT PARTITION BY LIST (id)",
                "CREATE TABLE new0 PARTITION OF new FOR VALUES IN (12, 25)",
                "CREATE TABLE new1 PARTITION OF new DEFAULT",
                "INSERT INTO e SELECT i, date '2019-12-20' + i FROM generate_series(1, 30) i",
                "ALTER PUBLICATION p ADD TABLE e",
                "ALTER PUBLICATION p SET (publish_via_partition_root = " + viaRoot + ")");
        pair.subscribe("");
        pair.assertSame("SELECT * FROM e ORDER BY id");
        pair.remote(
                "UPDATE e SET day = day - 10",
                "ALTER TABLE e ADD note text DEFAULT 'x'",
                "INSERT INTO e VALUES (31, '2021-01-01', 'y')");
        pair.assertSame("SELECT * FROM e ORDER BY id");
        assertEquals(viaRoot ? "2" : "4", pair.localValue("SELECT count(*) FROM skein_subscription_tables"));
    }

    @Test
    void hashPartitionsArriveBelowAParentThatIncludesThem() throws SQLException {
        pair.remote(
                "CREATE TABLE h (id int PRIMARY KEY) PARTITION BY HASH (id)",
                "CREATE TABLE h0 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 0)",
                "CREATE TABLE h1 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 1)",
                "INSERT INTO h SELECT generate_series(1, 20)",
                "ALTER PUBLICATION p ADD TABLE h");
        pair.subscribe("");

        pair.assertSame("SELECT * FROM h0 ORDER BY id", "SELECT * FROM h1 ORDER BY id", "SELECT * FROM h ORDER BY id");
    }

    @Test
    void aLocalTableMayHavePartitionsColumnsAndForeignKeysOfItsOwn() throws SQLException {
        pair.local(
                "CREATE TABLE empty (id int PRIMARY KEY)",
                "CREATE TABLE t (n serial, v bigint REFERENCES empty, id int PRIMARY KEY) PARTITION BY RANGE (id)",
                "CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (50)",
                "CREATE TABLE high PARTITION OF t DEFAULT");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("UPDATE t SET id = 200 WHERE id = 1", "INSERT INTO t VALUES (201, 0)");

        pair.assertSame("SELECT id, v FROM t ORDER BY id");
        assertEquals("48 101", pair.localValue("SELECT (SELECT count(*) FROM low), count(DISTINCT n) FROM t"));
        assertFails("25006", () -> pair.local("DELETE FROM low"));
        assertFails("25006", () -> pair.local("ALTER TABLE t DETACH PARTITION low"));
    }

    @Test
    void subscribedTablesAreReadOnlyUntilTheSubscriptionGoes() throws SQLException {
        pair.local("CREATE TABLE t (id int PRIMARY KEY, v int)");
        try (PreparedStatement delete = pair.replica.prepareStatement("DELETE FROM t")) {
            delete.execute();
            pair.subscribe("");
            pair.catchUp();
            assertFails("25006", delete::execute);
        }
        for (String write : List.of(
                "INSERT INTO t VALUES (0, 0)",
                "UPDATE t SET v = 0",
                "TRUNCATE t",
                "COPY t FROM 'absent'",
                "SELECT * FROM t FOR UPDATE")) {
            assertFails("25006", () -> pair.local(write));
        }
        assertFails("2BP01", () -> pair.local("DROP TABLE t CASCADE"));
        pair.local(
                "CREATE INDEX ON t (v)",
                "ALTER TABLE t ALTER v TYPE bigint",
                "CREATE TABLE note (id int REFERENCES t)",
                "INSERT INTO note VALUES (1)");
        pair.remote("UPDATE t SET v = -v");
        pair.assertSame("SELECT id FROM t WHERE v = -7");

        pair.local("DROP SUBSCRIPTION s", "DELETE FROM t WHERE id > 1");
        assertEquals("1 -1", pair.localValue(ROWS));
        assertEquals("", pair.remoteValue(SLOTS));
    }

    @Test
    void aRefreshUnderLoadAddsATableAtThePositionOfTheOthers() throws Exception {
        pair.remote("CREATE TABLE log (n int)", "ALTER TABLE log REPLICA IDENTITY FULL", "UPDATE t SET v = 0");
        pair.subscribe("");
        pair.catchUp();
        AtomicBoolean writing = new AtomicBoolean(true);
        FutureTask<Integer> writer = new FutureTask<>(() -> {
            int commits = 0;
            try (Connection connection = DriverManager.getConnection(pair.publisherUrl)) {
                for (; writing.get(); commits++) {
                    execute(
                            connection,
                            "WITH logged AS (INSERT INTO log VALUES (1)) UPDATE t SET v = v + 1 WHERE id = 1");
                }
            }
            return commits;
        });
        new Thread(writer).start();
        try {
            Pair.await(() -> !pair.localValue("SELECT sum(v) FROM t").equals("0"));
            pair.remote("ALTER PUBLICATION p ADD TABLE log");
            pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION");
            Pair.await(() -> !pair.localValue("SELECT count(*) FROM log").equals("0"));
            assertEquals("t", pair.localValue("SELECT count(*) = (SELECT sum(v) FROM t) FROM log"));
        } finally {
            writing.set(false);
        }
        int commits = writer.get();
        pair.catchUp();
        assertEquals(commits + " " + commits, pair.localValue("SELECT count(*), (SELECT sum(v) FROM t) FROM log"));

        pair.remote("ALTER PUBLICATION p DROP TABLE log");
        pair.local("ALTER SUBSCRIPTION s REFRESH PUBLICATION", "DROP TABLE log");
    }

    @Test
    void aLargeTableIsCopiedInSlices() throws SQLException {
        pair.remote(
                "CREATE TABLE sparse (id int PRIMARY KEY, pad char(500)) WITH (fillfactor = 10)",
                "INSERT INTO sparse SELECT i, 'x' FROM generate_series(1, 6500) i",
                "ALTER PUBLICATION p ADD TABLE sparse");
        pair.subscribe("");

        pair.assertSame("SELECT count(*), sum(id) FROM sparse");
        assertEquals("6600", pair.status("rows_copied"));
    }
}
