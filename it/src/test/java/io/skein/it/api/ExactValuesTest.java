package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Appender;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A Java value reaches the database whole, or not at all. */
class ExactValuesTest extends OpenSession {
    private static final String HALF_A_PAIR = "a\uD83D";

    @Test
    void refusesHalfOfASurrogatePairFromEverySource() throws SQLException {
        session.execute("CREATE TABLE t (a text)");
        database.registerFunction("broken", Integer.class, String.class, any -> HALF_A_PAIR);
        assertFails("22021", "surrogate", () -> session.execute("INSERT INTO t VALUES (?)", HALF_A_PAIR));
        assertFails("22021", "surrogate", () -> session.execute("INSERT INTO t VALUES (broken(1))"));
        assertFails("22021", "surrogate", () -> session.execute("INSERT INTO t VALUES ('" + HALF_A_PAIR + "')"));
        try (Appender rows = session.appender("t")) {
            assertFails("22021", "surrogate", () -> rows.add(HALF_A_PAIR));
        }
    }

    @Test
    void refusesNumbersThatAFloatWouldLose() throws SQLException {
        session.execute("CREATE TABLE t (a real)");
        assertFails("42804", "several classes", () -> session.execute("SELECT ?", List.of(1.5f, 0.1)));
        try (Appender rows = session.appender("t")) {
            assertFails("22003", "out of range", () -> rows.add(1e-60));
        }
    }

    @Test
    void roundsADurationToMicroseconds() throws SQLException {
        assertEquals(List.of("00:00:00.000002"), texts("SELECT ?", Duration.ofNanos(1999)));
    }
}
