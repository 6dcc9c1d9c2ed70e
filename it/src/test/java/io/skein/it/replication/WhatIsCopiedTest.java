package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Which migrations a table follows in place, and which have it copied. Each case has a table of its own, which {@code #} stands
 * for. All run while Skein is closed, so that it sees only their outcome.
 */
class WhatIsCopiedTest extends WithPublisher {
    private static final String PLAIN =
            "CREATE TABLE # (id int PRIMARY KEY, a varchar(5), b varchar(5), n numeric(4, 1)); INSERT INTO # VALUES (1, 'a', 'b', 1.5)";
    private static final String TOASTED = "CREATE TABLE # (id int PRIMARY KEY, a text); INSERT INTO # VALUES (1, 'a')";
    private static final String LABELLED =
            "CREATE TYPE #_e AS ENUM ('x', 'y'); CREATE TABLE # (id int PRIMARY KEY, e #_e); INSERT INTO # VALUES (1, 'x'), (2, 'y')";
    private static final String ROOT = """
            CREATE TABLE # (id int PRIMARY KEY, v int) PARTITION BY RANGE (id);
            CREATE TABLE #_1 PARTITION OF # FOR VALUES FROM (0) TO (10);
            CREATE TABLE #_2 PARTITION OF # FOR VALUES FROM (10) TO (20);
            INSERT INTO # VALUES (1, 1), (11, 11)""";

    private static final String NOTHING = "";
    private static final String FOLLOWED = "followed";
    private static final String COPIED = "copied";

    private final List<Case> cases = new ArrayList<>();

    private record Case(String table, String setup, String action, String migration) {}

    @Test
    void columns() throws SQLException {
        expect(PLAIN, FOLLOWED, "UPDATE # SET a = 'c'; ALTER TABLE # RENAME a TO z; INSERT INTO # VALUES (2, 'z')");
        expect(
                PLAIN,
                FOLLOWED,
                "INSERT INTO # VALUES (2); ALTER TABLE # ADD c int[] DEFAULT '{1,2}'; ALTER TABLE # ALTER c SET DEFAULT '{3}'; INSERT INTO # VALUES (3)");
        expect(
                PLAIN,
                FOLLOWED,
                "INSERT INTO # VALUES (2, 'c', 'd'); ALTER TABLE # DROP a; INSERT INTO # VALUES (3, 'e')");
        expect(
                PLAIN,
                FOLLOWED,
                "ALTER TABLE # ALTER a TYPE text, ALTER b TYPE varchar(9), ALTER n TYPE numeric(9, 1); INSERT INTO # VALUES (2, 'longer', 'longer', 12345.6)");
        expect(PLAIN, COPIED, "ALTER TABLE # ALTER n TYPE numeric(9, 0)");
        expect(PLAIN, COPIED, "ALTER TABLE # ALTER a TYPE varchar(5) USING b");
        expect(PLAIN, COPIED, "ALTER TABLE # ADD c serial");
        expect(PLAIN, COPIED, "ALTER TABLE # ADD c int DEFAULT 7; CLUSTER # USING #_pkey");
        expect(
                PLAIN,
                COPIED,
                "ALTER TABLE # ADD c int; UPDATE # SET c = 1; ALTER TABLE # DROP c; ALTER TABLE # ADD c int");
        expect(PLAIN, COPIED, "ALTER TABLE # RENAME a TO old; ALTER TABLE # ADD a int");
        expect(
                PLAIN,
                COPIED,
                "ALTER TABLE # DROP CONSTRAINT #_pkey, ADD PRIMARY KEY (id, a); INSERT INTO # VALUES (1, 'b')");
        expect(
                PLAIN,
                NOTHING,
                "GRANT SELECT ON # TO PUBLIC; CREATE INDEX ON # (a); COMMENT ON TABLE # IS 'c'; ALTER TABLE # ALTER a SET DEFAULT 'd'; ANALYZE #");
        expect(
                PLAIN,
                NOTHING,
                "ALTER TABLE # ADD UNIQUE (a), ADD CHECK (n > 0), REPLICA IDENTITY FULL; UPDATE # SET n = 2");
        check("ALL TABLES");
    }

    @Test
    void types() throws SQLException {
        expect(LABELLED, FOLLOWED, "ALTER TYPE #_e ADD VALUE 'w' BEFORE 'x'");
        expect(LABELLED, FOLLOWED, "ALTER TYPE #_e RENAME VALUE 'x' TO 'z'; INSERT INTO # VALUES (3, 'z')");
        expect(LABELLED, FOLLOWED, "ALTER TYPE #_e RENAME TO #_f");
        expect(LABELLED, COPIED, "ALTER TYPE #_e RENAME VALUE 'x' TO 'z'; ALTER TYPE #_e RENAME VALUE 'y' TO 'x'");
        expect(
                "CREATE TYPE #_c AS (a int); CREATE TABLE # (id int, c #_c[]); INSERT INTO # VALUES (1, '{(1)}')",
                COPIED,
                "ALTER TYPE #_c ADD ATTRIBUTE b int");
        check("ALL TABLES");
    }

    @Test
    void filesOfTablesThatAPublicationNames() throws SQLException {
        expect(PLAIN, NOTHING, "CLUSTER # USING #_pkey");
        expect(PLAIN, NOTHING, "TRUNCATE #; INSERT INTO # VALUES (2)");
        expect(PLAIN, COPIED, "ALTER PUBLICATION p DROP TABLE #; DELETE FROM #; ALTER PUBLICATION p ADD TABLE #");
        check("TABLE t", "ALTER PUBLICATION p ADD TABLE #");
    }

    @Test
    void tablesThatWereOutOfTheStreamForAWhile() throws SQLException {
        assumeTrue(pair.version() >= 15);
        pair.remote("CREATE SCHEMA aside");
        expect(PLAIN, COPIED, "ALTER TABLE # SET UNLOGGED; INSERT INTO # VALUES (2); ALTER TABLE # SET LOGGED");
        expect(
                PLAIN,
                COPIED,
                "ALTER TABLE # SET SCHEMA aside; DELETE FROM aside.#; ALTER TABLE aside.# SET SCHEMA public");
        expect(PLAIN, NOTHING, "GRANT SELECT ON # TO PUBLIC");
        expect(TOASTED, COPIED, "ALTER TABLE # SET UNLOGGED; INSERT INTO # VALUES (2); ALTER TABLE # SET LOGGED");
        expect(TOASTED, NOTHING, "TRUNCATE #; INSERT INTO # VALUES (2)");
        expect(TOASTED, NOTHING, "CLUSTER # USING #_pkey");
        check("TABLES IN SCHEMA public");
    }

    @Test
    void partitionsBelowARoot() throws SQLException {
        expect(ROOT, FOLLOWED, "BEGIN; CREATE TABLE #_3 PARTITION OF # DEFAULT; COMMIT; INSERT INTO # VALUES (21, 21)");
        expect(ROOT, COPIED, "CREATE TABLE #_3 PARTITION OF # DEFAULT; INSERT INTO # VALUES (21, 21); TRUNCATE #_3");
        expect(
                ROOT,
                COPIED,
                "BEGIN; SAVEPOINT s; CREATE TABLE #_3 PARTITION OF # DEFAULT; INSERT INTO # VALUES (21, 21); TRUNCATE #_3; COMMIT");
        expect(ROOT, FOLLOWED, "ALTER TABLE # ADD c int DEFAULT 7");
        expect(
                ROOT,
                COPIED,
                "CREATE TABLE #_3 (LIKE #); INSERT INTO #_3 VALUES (21, 21); ALTER TABLE # ATTACH PARTITION #_3 DEFAULT");
        expect(ROOT, COPIED, "CREATE TABLE #_3 PARTITION OF # DEFAULT; INSERT INTO # VALUES (21, 21); DROP TABLE #_3");
        expect(
                ROOT,
                COPIED,
                "ALTER TABLE # DETACH PARTITION #_2; DELETE FROM #_2; ALTER TABLE # ATTACH PARTITION #_2 DEFAULT");
        expect(ROOT, COPIED, "TRUNCATE #_1");
        expect(ROOT, COPIED, "TRUNCATE #; INSERT INTO # VALUES (1, 1); TRUNCATE #_1");
        expect(
                PLAIN
                        + "; CREATE TABLE #_root (LIKE # INCLUDING ALL) PARTITION BY LIST (id); ALTER PUBLICATION p ADD TABLE #_root",
                COPIED,
                "ALTER TABLE #_root ATTACH PARTITION # DEFAULT; UPDATE # SET n = 2; ALTER TABLE #_root DETACH PARTITION #");
        expect(ROOT, COPIED, "DROP TABLE #_1");
        check("TABLE t WITH (publish_via_partition_root)", "ALTER PUBLICATION p ADD TABLE #");
    }

    @Test
    void anUnloggedPartitionIsWarnedOfAndCopiedOnceItIsLogged() throws SQLException {
        pair.remote(ROOT.replace("#", "r"), "ALTER PUBLICATION p ADD TABLE r");
        pair.subscribe("");
        pair.remote("ALTER TABLE r_1 SET UNLOGGED");
        pair.catchUp();
        assertEquals("t", pair.status("warning LIKE '%r_1%SET LOGGED%'"));
        pair.remote("INSERT INTO r VALUES (2, 2)", "ALTER TABLE r_1 SET LOGGED");
        pair.assertSame("SELECT * FROM r ORDER BY id");
        assertEquals("t", pair.status("warning IS NULL"));
    }

    @Test
    void aMigrationThatHoldsItsLocksDoesNotHoldUpAnother() throws SQLException {
        pair.remote(ROOT.replace("#", "r"), "ALTER PUBLICATION p ADD TABLE r");
        pair.subscribe("");
        pair.catchUp();
        try (Connection slow = DriverManager.getConnection(pair.publisherUrl)) {
            execute(slow, "BEGIN", "ALTER TABLE r ALTER v TYPE bigint");
            pair.remote("ALTER TABLE t ADD c int DEFAULT 7");
            pair.assertSame(ROWS);
        }
    }

    private void expect(String setup, String action, String migration) {
        cases.add(new Case("case" + cases.size(), setup, action, migration));
    }

    private void check(String published, String... joining) throws SQLException {
        pair.remote("DROP PUBLICATION p", "CREATE PUBLICATION p FOR " + published);
        for (Case each : cases) {
            run(each, each.setup + ";" + String.join(";", joining));
        }
        pair.subscribe("");
        pair.catchUp();
        pair.closeReplica();
        for (Case each : cases) {
            run(each, each.migration);
        }
        pair.open(home);
        for (Case each : cases) {
            pair.assertSame("SELECT * FROM " + each.table + " ORDER BY 1, 2");
            String events = " FROM skein_subscription_events WHERE published_as = '" + each.table + "'";
            assertEquals(
                    each.action,
                    pair.localValue("SELECT action" + events),
                    each.migration + ": " + pair.localValue("SELECT reason" + events));
        }
    }

    private void run(Case each, String statements) throws SQLException {
        pair.remote(statements.replace("#", each.table));
    }
}
