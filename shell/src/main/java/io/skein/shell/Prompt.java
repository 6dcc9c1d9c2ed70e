package io.skein.shell;

import io.skein.Result;
import io.skein.Script;
import io.skein.Session;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads statements from a terminal, with line editing and a history that is kept in memory only. */
final class Prompt {
    private static final Set<String> EXITS = Set.of("\\q", "quit", "exit");
    private static final Set<String> HELPS = Set.of("\\?", "help");
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    private static final String HELP =
            "End a statement with a semicolon. Ctrl-C cancels it, Tab completes a name, and \\q or Ctrl-D quits.\n"
                    + "\\d lists the tables, \\d NAME describes one, \\i FILE runs a file, \\x turns rows sideways, and \\timing times each statement.";

    private final Runner runner;
    private final Session session;

    Prompt(Runner runner, Session session) {
        this.runner = runner;
        this.session = session;
    }

    void run() throws IOException, SQLException {
        try (Terminal terminal =
                TerminalBuilder.builder().jna(false).jansi(false).dumb(true).build()) {
            terminal.handle(Terminal.Signal.INT, signal -> runner.interrupt());
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(withSize(terminal))
                    .parser(new WholeStatements())
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.INSERT_TAB, true)
                    .completer((ignored, line, candidates) -> addNames(candidates))
                    .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P -> ")
                    .build();
            say(terminal, HELP);
            for (String text = read(reader); !EXITS.contains(command(text)); text = read(reader)) {
                obey(text, terminal);
            }
            if (session.inTransaction()) {
                say(terminal, "The open transaction is rolled back.");
            }
        }
    }

    /** A terminal may report no size, as a container's does at first, and JLine would then wrap a line for ever. */
    private static Terminal withSize(Terminal terminal) {
        InvocationHandler sized = (proxy, method, arguments) -> {
            Object result = method.invoke(terminal, arguments);
            return result instanceof Size size && (size.getColumns() == 0 || size.getRows() == 0)
                    ? new Size(USUAL_COLUMNS, USUAL_ROWS)
                    : result;
        };
        return (Terminal)
                Proxy.newProxyInstance(Terminal.class.getClassLoader(), new Class<?>[] {Terminal.class}, sized);
    }

    private String read(LineReader reader) throws SQLException {
        try {
            return reader.readLine(session.inTransaction() ? "skein*> " : "skein> ");
        } catch (UserInterruptException abandoned) {
            return "";
        } catch (EndOfFileException end) {
            return "exit";
        }
    }

    private void obey(String text, Terminal terminal) {
        String command = command(text);
        long started = System.nanoTime();
        if (HELPS.contains(command)) {
            say(terminal, HELP);
        } else if (isCommand(text)) {
            runner.run(null, text, false);
        } else if (!command.isEmpty() && runner.run(null, text, false)) {
            String written = runner.rowsWritten() == 0 ? "" : "Rows written: " + runner.rowsWritten() + ". ";
            say(terminal, String.format(Locale.ROOT, "%sTime: %.3f s", written, (System.nanoTime() - started) / 1e9));
        }
    }

    private void addNames(List<Candidate> candidates) {
        try (Result names = session.query(DescribingQueries.NAMES)) {
            while (names.nextBatch()) {
                names.values(0, String.class).forEach(name -> candidates.add(new Candidate(name)));
            }
        } catch (SQLException failedTransaction) {
            // Nothing can be asked until the transaction is rolled back, so no name is offered.
        }
    }

    private static String command(String text) {
        return text.strip().replaceFirst(";$", "").toLowerCase(Locale.ROOT);
    }

    private static boolean isCommand(String text) {
        String command = command(text);
        return command.startsWith("\\") || EXITS.contains(command) || HELPS.contains(command);
    }

    private static void say(Terminal terminal, String line) {
        terminal.writer().println(line);
        terminal.flush();
    }

    /** Makes Enter start another line until the text ends in a semicolon. */
    private static final class WholeStatements extends DefaultParser {
        @Override
        public ParsedLine parse(String line, int cursor, ParseContext context) {
            if (context == ParseContext.ACCEPT_LINE && !isCommand(line) && !Script.isComplete(line)) {
                throw new EOFError(-1, -1, "the statement goes on");
            }
            return super.parse(line, cursor, ParseContext.COMPLETE);
        }

        @Override
        public boolean isEscapeChar(char character) {
            return false;
        }
    }
}
