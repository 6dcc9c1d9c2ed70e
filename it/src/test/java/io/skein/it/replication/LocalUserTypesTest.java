package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LocalUserTypesTest extends WithPublisher {
    private static final String RESUME = "ALTER SUBSCRIPTION s ENABLE";

    @Test
    void rowsArriveAsTheLocalTypesAndStopTheSubscriptionIfTheyDoNotFit() throws Exception {
        String mood = "CREATE TYPE mood AS ENUM ('sad', 'glad')";
        String newLabel = "ALTER TYPE mood ADD VALUE 'fair' BEFORE 'glad'";
        pair.remote(mood, "ALTER TABLE t ADD m mood DEFAULT 'glad'");
        pair.local(
                mood,
                "CREATE DOMAIN positive AS int DEFAULT 7 CONSTRAINT above CHECK (VALUE > 0)",
                "CREATE TABLE t (id int PRIMARY KEY, v positive, m mood, own positive)");
        pair.subscribe("");
        pair.catchUp();

        pair.remote(newLabel, "INSERT INTO t VALUES (101, -1, 'fair')");
        pair.awaitState("stopped");
        assertEquals("23514", pair.status("error_code"), pair.status("last_error"));
        pair.local("ALTER DOMAIN positive DROP CONSTRAINT above", RESUME);

        pair.assertSame("SELECT id, v, m FROM t ORDER BY m, id");
        assertEquals("101", pair.localValue("SELECT count(*) FROM t WHERE own = 7"));
    }
}
