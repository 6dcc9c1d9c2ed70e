package io.skein.it.replication;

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
