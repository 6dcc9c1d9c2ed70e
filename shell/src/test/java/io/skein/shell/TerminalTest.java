package io.skein.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Runs the shell in a pseudo-terminal, which util-linux's {@code script} provides. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 100, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TerminalTest {
    private static final Path SCRIPT = Path.of("/usr/bin/script");

    private Process terminal;

    private void start(String size) throws IOException {
        assumeTrue(Files.isExecutable(SCRIPT));
        // A build in the background ignores SIGINT, and its children would inherit that.
        String shell = "stty " + size + "; exec env --default-signal=INT \"$JAVA\" -Dskein.terminals=012 "
                + Shell.class.getName();
        ProcessBuilder builder = new ProcessBuilder(SCRIPT.toString(), "-qec", shell, "/dev/null");
        builder.environment().remove("SKEIN_URL");
        builder.environment()
                .putAll(Map.of(
                        "JAVA",
                        System.getProperty("java.home") + "/bin/java",
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "SHELL",
                        "/bin/sh",
                        "TERM",
                        "xterm"));
        terminal = builder.redirectErrorStream(true).start();
    }

    @AfterEach
    void stop() {
        if (terminal != null) {
            terminal.descendants().forEach(ProcessHandle::destroyForcibly);
            terminal.destroyForcibly();
        }
    }

    @Test
    void controlCCancelsTheStatementAndKeepsTheSession() throws Exception {
        start("rows 24 cols 200");
        await("skein> ");
        type("CREATE TABLE t AS SELECT i, E'a\\\\;!' AS s\rFROM generate_series(1, 100000) g(i);\r");
        await("Rows written: 100000");
        await("skein> ");
        type("SELECT count(*) FROM t a, t b, t c WHERE a.i + b.i + c.i = 7;\r");
        await("%  ");
        type("\003");
        await("57014");
        await("skein> ");
        type("half a statement");
        await("statement");
        type("\003");
        await("skein> ");
        type("SELECT max(s) || count(*) FROM t;\r");
        await("a\\;!100000");
        await("skein> ");
        type("\\q\r");
        assertEquals(0, terminal.waitFor());
    }

    @Test
    void aTerminalWithoutASizeGetsAPrompt() throws Exception {
        start("rows 0 cols 0");
        await("skein> ");
        type("SELECT 40\r+ 2;\r");
        await("(1 row)");
        await("skein> ");
        type("\\q\r");
        assertEquals(0, terminal.waitFor());
    }

    private void type(String keys) throws IOException {
        terminal.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        terminal.getOutputStream().flush();
    }

    private void await(String text) throws IOException {
        StringBuilder screen = new StringBuilder();
        while (screen.indexOf(text) < 0) {
            int next = terminal.getInputStream().read();
            assertTrue(next >= 0, () -> "the shell ended before \"" + text + "\": " + screen);
            screen.append((char) next);
        }
    }
}
