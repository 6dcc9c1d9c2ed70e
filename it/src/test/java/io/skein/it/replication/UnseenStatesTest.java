package io.skein.it.replication;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows that were written under a schema that Skein never saw, or that is gone by the time it reads them. */
class UnseenStatesTest extends WithPublisher {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewColumnKeepsItsValuesWhenLabelsAreSwapped(boolean typeIsKnown) throws SQLException {
        pair.remote("CREATE TYPE mood AS ENUM ('low', 'high')");
        if (typeIsKnown) {
            pair.remote("CREATE TABLE u (m mood PRIMARY KEY)", "ALTER PUBLICATION p ADD TABLE u");
        }
        subscribeAndMiss(
                "ALTER TABLE t ADD m mood",
                "INSERT INTO t VALUES (0, 0, 'low')",
                "ALTER TYPE mood RENAME VALUE 'low' TO 'spare'",
                "ALTER TYPE mood RENAME VALUE 'high' TO 'low'",
                "ALTER TYPE mood RENAME VALUE 'spare' TO 'high'");
        pair.assertSame(ROWS);
    }

    @Test
    void aNewLabelKeepsItsRowsWhenItsTextPassesToAnother() throws SQLException {
        pair.remote("CREATE TYPE mood AS ENUM ('low')", "ALTER TABLE t ADD m mood");
        subscribeAndMiss(
                "ALTER TYPE mood ADD VALUE 'high'",
                "INSERT INTO t VALUES (0, 0, 'high')",
                "ALTER TYPE mood RENAME VALUE 'high' TO 'fair'",
                "ALTER TYPE mood ADD VALUE 'high'");
        pair.assertSame(ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"int", "text"})
    void aTableThatIsTruncatedAndLoadedWhileUnloggedGetsItsRows(String type) throws SQLException {
        pair.remote("ALTER TABLE t ADD c " + type, "DROP PUBLICATION p", "CREATE PUBLICATION p FOR ALL TABLES");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("TRUNCATE t; ALTER TABLE t SET UNLOGGED; INSERT INTO t VALUES (0, 0); ALTER TABLE t SET LOGGED");
        // A wait would look at the catalog before the stream has brought the truncation.
        pair.remote("SELECT pg_sleep(0.2)");
        pair.assertSame(ROWS);
    }

    @Test
    void aPublicationWithoutTruncateStillGetsWhatWasLoadedWhileUnlogged() throws SQLException {
        pair.remote(
                "ALTER TABLE t ADD c text",
                "DROP PUBLICATION p",
                "CREATE PUBLICATION p FOR ALL TABLES WITH (publish = 'insert, update, delete')");
        subscribeAndMiss("ALTER TABLE t SET UNLOGGED", "INSERT INTO t VALUES (0, 0)", "ALTER TABLE t SET LOGGED");
        pair.assertSame(ROWS);
    }

    @Test
    void aFilteredTableThatWasOutOfItsSchemaGetsTheRowsThatTheFilterHeldBack() throws SQLException {
        assumeTrue(pair.version() >= 15);
        pair.remote("CREATE SCHEMA aside", "ALTER PUBLICATION p SET TABLE t WHERE (id > 0), TABLES IN SCHEMA public");
        subscribeAndMiss(
                "ALTER TABLE t SET SCHEMA aside",
                "INSERT INTO aside.t VALUES (0, 0)",
                "ALTER TABLE aside.t SET SCHEMA public");
        pair.assertSame(ROWS);
    }

    @Test
    void aRowFilterChangesWithTheExpressionOfItsColumn() throws SQLException {
        assumeTrue(pair.version() >= 17);
        pair.remote(
                "ALTER TABLE t ADD shown boolean GENERATED ALWAYS AS (id > 1) STORED",
                "ALTER PUBLICATION p SET TABLE t WHERE (shown)");
        subscribeAndMiss("ALTER TABLE t ALTER shown SET EXPRESSION AS (id > 0)");
        pair.assertSame("SELECT id FROM t ORDER BY id");
    }

    @Test
    void aRootThatIsNoLongerPublishedAsSuchGetsNoRowsOfItsOwn() throws SQLException {
        pair.remote(
                "CREATE TABLE r (id int PRIMARY KEY) PARTITION BY HASH (id)",
                "CREATE TABLE r0 PARTITION OF r FOR VALUES WITH (MODULUS 1, REMAINDER 0)",
                "ALTER PUBLICATION p ADD TABLE r",
                "ALTER PUBLICATION p SET (publish_via_partition_root = true)");
        subscribeAndMiss("INSERT INTO r VALUES (1)", "ALTER PUBLICATION p SET (publish_via_partition_root = false)");
        pair.assertSame("SELECT * FROM r");
    }

    private void subscribeAndMiss(String... statements) throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        pair.closeReplica();
        pair.remote(statements);
        pair.open(home);
    }
}
