package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes that were made under different definitions of a table are each read by the right one. */
class StreamAcrossMigrationsTest extends WithPublisher {
    private static final String COPIES = "SELECT reason FROM skein_subscription_events WHERE action = 'copied'";

    /** Enough rows for the publisher to stream their transaction. */
    private static final String MANY = "SELECT i, i FROM generate_series(1001, 4000) i";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO t " + MANY + "; ALTER TABLE t ADD a int DEFAULT 5; INSERT INTO t VALUES (0, 0, 6);"
                        + "ALTER TABLE t ADD b text DEFAULT 'b', ALTER a DROP DEFAULT; UPDATE t SET b = 'c' WHERE id % 7 = 0",
                "UPDATE t SET v = 0 WHERE id < 9; ALTER TABLE t RENAME v TO w; UPDATE t SET w = 1 WHERE id > 90",
                "ALTER TABLE t REPLICA IDENTITY FULL; DELETE FROM t WHERE id = 1; ALTER TABLE t DROP v; DELETE FROM t WHERE id = 2",
                "SAVEPOINT s; ALTER TABLE t ADD a int; INSERT INTO t " + MANY + "; ROLLBACK TO s; INSERT INTO t " + MANY
            })
    void noCopyIsNeededIfTheColumnsOfEachChangeAreCertain(String migration) throws SQLException {
        String copies = subscribe();
        pair.remote("BEGIN; " + migration + "; COMMIT");
        pair.assertSame(ROWS);
        assertEquals(copies, pair.localValue(COPIES));
    }

    @Test
    void aChangeBetweenTwoDroppedColumnsIsNotGuessedAt() throws SQLException {
        pair.remote("ALTER TABLE t ADD a int, ADD b int");
        subscribe();
        pair.remote("BEGIN; ALTER TABLE t DROP a; UPDATE t SET v = 1, b = 2; ALTER TABLE t DROP v; COMMIT");
        pair.assertSame(ROWS);
    }

    @Test
    void aLabelThatHeldAnothersTextForAWhileIsNotMistakenForIt() throws SQLException {
        pair.remote("CREATE TYPE mood AS ENUM ('a', 'b'); ALTER TABLE t ADD m mood");
        subscribe();
        String swap = "ALTER TYPE mood RENAME VALUE 'a' TO 'x'; ALTER TYPE mood RENAME VALUE 'b' TO 'a';"
                + "ALTER TYPE mood RENAME VALUE 'x' TO 'b';";
        pair.remote("BEGIN;" + swap + "UPDATE t SET m = 'a';" + swap + "COMMIT");
        pair.assertSame(ROWS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ALTER TABLE one ADD PRIMARY KEY (id); ALTER TABLE two ADD PRIMARY KEY (id)",
                "ALTER TABLE one ADD PRIMARY KEY (id); ALTER TABLE two REPLICA IDENTITY FULL",
                "ALTER TABLE one REPLICA IDENTITY FULL; ALTER TABLE two REPLICA IDENTITY FULL",
                "ALTER TABLE root ADD PRIMARY KEY (id, k), REPLICA IDENTITY FULL"
            })
    void theRowsOfARootAreFoundByTheIdentitiesOfItsLeaves(String identities) throws SQLException {
        pair.remote(
                "CREATE TABLE root (id int, k int, v int) PARTITION BY LIST (k)",
                "CREATE TABLE one PARTITION OF root FOR VALUES IN (1)",
                "CREATE TABLE two (v int, k int, id int); ALTER TABLE root ATTACH PARTITION two FOR VALUES IN (2)",
                identities,
                "INSERT INTO root SELECT i, 1 + i % 2, i FROM generate_series(1, 20) i",
                "ALTER PUBLICATION p SET (publish_via_partition_root); ALTER PUBLICATION p ADD TABLE root");
        String copies = subscribe();
        String rows = "SELECT * FROM root ORDER BY id, k";
        pair.remote(
                "UPDATE root SET v = 0 WHERE id < 5; UPDATE root SET id = -id WHERE id > 17; DELETE FROM root WHERE id IN (7, 8)");
        pair.assertSame(rows);
        assertEquals(copies, pair.localValue(COPIES));

        // Another partition may have a row of the same key, and the stream does not tell the two apart.
        pair.remote("INSERT INTO root VALUES (10, 2, -1)", "DELETE FROM root WHERE id = 10 AND k = 2");
        pair.assertSame(rows);
    }

    /** Returns the reasons for the copies so far. */
    private String subscribe() throws SQLException {
        pair.subscribe("");
        pair.catchUp();
        return pair.localValue(COPIES);
    }
}
