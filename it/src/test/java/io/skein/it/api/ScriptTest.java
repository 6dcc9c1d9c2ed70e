package io.skein.it.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Result;
import io.skein.Script;
import io.skein.Session;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class ScriptTest extends OpenSession {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @Test
    void runsEveryKindOfStatementAndTakesAQuestionMarkForTheOperator() throws SQLException {
        Script script = session.script("""
                CREATE TABLE t (a int); COPY t FROM STDIN; COPY t TO STDOUT;
                DELETE FROM t WHERE a = 1 RETURNING '{"k": 1}'::jsonb ? 'k' AS found""");
        assertEquals(List.of(0L, 2L, 0L, 1L), run(script, "1\n2\n"));
        assertEquals("1\n2\nfound\nt\n", output.toString(UTF_8));
    }

    @Test
    void anErrorKeepsWhatWasCommittedAndIsPlacedInTheWholeText() throws SQLException {
        Script script = session.script("CREATE TABLE t (a int);\n-- SELECT b FROM t\nSELECT b FROM t");
        assertFails("42703", "line 3, column 8", () -> run(script, ""));
        assertEquals(3, script.line());
        assertEquals(List.of(), session.list(int.class, "TABLE t"));
    }

    @Test
    void thereIsNoCurrentStatementBeforeTheFirstOrAfterTheLast() throws SQLException {
        Script script = session.script("-- nothing");
        assertThrows(IllegalStateException.class, script::line);
        assertFalse(script.next());
        assertThrows(IllegalStateException.class, script::returnsRows);
    }

    @Test
    void aTextIsCompleteOnceASemicolonEndsItsLastStatement() {
        assertTrue(Script.isComplete("SELECT 1; -- done"));
        assertFalse(Script.isComplete("SELECT 1; SELECT ';"));
    }

    @Test
    void csvHoldsTheRowsThatHaveNotBeenRead() throws SQLException {
        try (Result result = session.query("SELECT ? AS a, NULL AS b, '' AS c", "x,y")) {
            assertEquals(1, result.writeCsv(output));
            assertEquals(0, result.writeCsv(output));
        }
        assertEquals("a,b,c\n\"x,y\",,\"\"\na,b,c\n", output.toString(UTF_8));
    }

    @Test
    void aSessionOpensFromAUrlWhoseOptionsOverrideTheProperties() throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("work_mem", "8MB");
        properties.setProperty("TimeZone", "UTC");
        try (Session own = Session.open("jdbc:skein:mem:?TimeZone=Asia/Tokyo", properties)) {
            assertEquals(List.of("8MB"), own.list(String.class, "SHOW work_mem"));
            assertEquals(List.of("Asia/Tokyo"), own.list(String.class, "SHOW TimeZone"));
            assertFalse(own.inTransaction());
            own.execute("BEGIN");
            assertTrue(own.inTransaction());
        }
        assertFails("22023", "jdbc:skein:", () -> Session.open("jdbc:h2:mem:", properties));
    }

    /** Returns the update count of each statement. */
    private List<Long> run(Script script, String input) throws SQLException {
        List<Long> counts = new ArrayList<>();
        while (script.next()) {
            try (Result result = script.run(new ByteArrayInputStream(input.getBytes(UTF_8)), output)) {
                counts.add(result.updateCount());
                if (script.returnsRows()) {
                    result.writeCsv(output);
                }
            }
        }
        return counts;
    }
}
