package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Appender;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The ways into a table that involve no cast. */
class UserTypeLoadTest extends OpenSession {
    enum Mood {
        SAD,
        GLAD
    }

    @BeforeEach
    void createTable() throws SQLException {
        session.execute("""
                CREATE TYPE mood AS ENUM ('SAD', 'GLAD');
                CREATE DOMAIN positive AS int NOT NULL DEFAULT 7 CHECK (VALUE > 0);
                CREATE TABLE t (m mood, n positive, many positive[])""");
    }

    @Test
    void copyEnforcesLabelsAndDomains() throws SQLException {
        assertFails("22P02", "mood", () -> copy("t", "GLAD,1,\nMAD,1,"));
        assertFails("23514", "line 2", () -> copy("t", "GLAD,1,\nSAD,0,"));
        assertFails("23514", "positive", () -> copy("t", "GLAD,1,{0}"));
        assertFails("23502", "positive", () -> copy("t", "GLAD,,"));
        session.copyIn(
                "COPY t (m, n) FROM STDIN (FORMAT csv, ON_ERROR ignore, DEFAULT '?')", csv("SAD,0\nSAD,\nGLAD,?"));
        assertEquals(List.of("GLAD 7"), texts("SELECT m || ' ' || n FROM t"));
    }

    @Test
    void theAppenderEnforcesLabelsAndDomains() throws SQLException {
        assertFails("22P02", "mood", () -> append("MAD", 1));
        assertFails("23514", "positive", () -> append(Mood.SAD, 0));
        append(Mood.GLAD, 1);
        assertEquals(List.of(Mood.GLAD), session.list(Mood.class, "SELECT m FROM t WHERE m > ?", Mood.SAD));
        assertEquals(1, number("SELECT n FROM t"));
    }

    private void copy(String target, String rows) throws SQLException {
        session.copyIn("COPY " + target + " FROM STDIN (FORMAT csv)", csv(rows));
    }

    private static ByteArrayInputStream csv(String rows) {
        return new ByteArrayInputStream(rows.getBytes(StandardCharsets.UTF_8));
    }

    private void append(Object mood, int number) throws SQLException {
        try (Appender rows = session.appender("t", "m", "n")) {
            rows.add(mood).add(number).endRow();
            rows.finish();
        }
    }
}
