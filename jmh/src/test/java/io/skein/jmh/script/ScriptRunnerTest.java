package io.skein.jmh.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptRunnerTest {
    @TempDir
    Path folder;

    @Test
    void splitsStatementsAsPostgresDoes() throws IOException {
        String printed = run(true, "-- it's a comment;\nSELECT $$x;y$$ AS a, 'z\\' AS b UNION ALL SELECT NULL, '';;");
        assertEquals(
                List.of("a    | b", "-----+---", "x;y  | z\\", "NULL |", "(2 rows)", ""),
                printed.lines().toList());
    }

    @Test
    void stopsAtTheFirstError() throws IOException {
        String printed = run(false, "SELECT 'before'; SELECT 1 / 0; SELECT 'after'");
        assertTrue(printed.contains("before") && printed.contains("22012") && !printed.contains("after"), printed);
    }

    @Test
    void namesTheLineOfASyntaxErrorAndRunsNothing() throws IOException {
        String printed = run(false, "SELECT 'before';\n\nSELEC 2");
        assertTrue(printed.contains("line 3, column 1") && !printed.contains("before"), printed);
    }

    private String run(boolean succeeds, String script) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, UTF_8);
        Path file = Files.writeString(folder.resolve("script.sql"), script);
        assertEquals(succeeds, new ScriptRunner(file, out, out).run("jdbc:skein:mem:"));
        return printed.toString(UTF_8);
    }
}
