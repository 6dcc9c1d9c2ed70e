package io.skein.shell;

import io.skein.Result;
import io.skein.Script;
import io.skein.Session;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Runs the statements and commands of a text. Unless it is to go on, it stops at an error, and a syntax error runs nothing. */
final class Runner {

    private static final int MOST_NESTED_FILES = 16;

    private final Session session;
    private final Console console;
    private final boolean csv;
    private final boolean goesOn;
    private volatile boolean interrupted;
    private boolean expanded;
    private boolean timed;
    private long rowsWritten;
    private int succeeded;
    private int failed;
    private int nestedFiles;

    /** pg_dump sets this key so that nothing in the database can pass for a command until the dump names it again. */
    private @Nullable String restriction;

    Runner(Session session, Console console, boolean csv, boolean goesOn) {
        this.session = session;
        this.console = console;
        this.csv = csv;
        this.goesOn = goesOn;
    }

    /**
     * Returns whether every statement succeeded.
     *
     * @param file the name that errors give, with their line
     * @param inputIsData whether COPY FROM STDIN may read standard input
     */
    boolean run(@Nullable String file, String text, boolean inputIsData) {
        interrupted = false;
        rowsWritten = 0;
        return runParts(file, text, inputIsData);
    }

    private boolean runParts(@Nullable String file, String text, boolean inputIsData) {
        int failedBefore = failed;
        List<ScriptPart> parts = ScriptPart.split(text, goesOn);
        // A syntax error in a later part must keep the first from running, so those parts are parsed twice.
        for (ScriptPart part : goesOn ? List.<ScriptPart>of() : parts.subList(1, parts.size())) {
            if (!part.isCommand() && parse(file, part) == null) {
                return false;
            }
        }
        for (ScriptPart part : parts) {
            if (part.isCommand()) {
                attempt(file, part::line, () -> obey(part.text(), inputIsData));
            } else {
                runSql(file, part, inputIsData, failedBefore);
            }
            if (mustStop(failedBefore)) {
                break;
            }
        }
        return failed == failedBefore;
    }

    private boolean mustStop(int failedBefore) {
        return failed > failedBefore && (!goesOn || interrupted || console.out().readerIsGone());
    }

    private @Nullable Script parse(@Nullable String file, ScriptPart part) {
        try {
            return session.script(part.text());
        } catch (SQLException error) {

            report(
                    file == null ? "" : part.line() == 1 && !goesOn ? file + ": " : file + ":" + part.line() + ": ",
                    error);
            return null;
        }
    }

    private void runSql(@Nullable String file, ScriptPart part, boolean inputIsData, int failedBefore) {
        Script script = parse(file, part);
        InputStream input = part.rows() != null
                ? new ByteArrayInputStream(part.rows().getBytes(StandardCharsets.UTF_8))
                : inputIsData ? console.in() : null;
        while (script != null && !mustStop(failedBefore) && script.next()) {
            attempt(file, () -> part.line() - 1 + script.line(), () -> runStatement(script, input));
        }
    }

    private interface Step {
        void run() throws SQLException, IOException;
    }

    private void attempt(@Nullable String file, IntSupplier line, Step step) {
        try {
            step.run();
        } catch (SQLException | IOException error) {
            report(file == null ? "" : file + ":" + line.getAsInt() + ": ", error);
        }
    }

    private void report(String place, Exception error) {
        failed++;
        if (!console.out().readerIsGone()) {
            console.errors().println(place + "ERROR " + error.getMessage());
        }
    }

    /** Cancels the running statement and those after it in its text. Any thread may call it. */
    void interrupt() {
        interrupted = true;
        session.cancel();
    }

    boolean wasInterrupted() {
        return interrupted;
    }

    /** How many rows the statements of the last text wrote. */
    long rowsWritten() {
        return rowsWritten;
    }

    String tally() {
        return succeeded + " succeeded, " + failed + " failed";
    }

    private void obey(String command, boolean inputIsData) throws SQLException, IOException {
        String[] words = command.replaceFirst(";$", "").split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        if (restriction != null && !(words[0].equals("\\unrestrict") && argument.equals(restriction))) {
            throw new SQLException("42501: commands are restricted until \\unrestrict gives the key");
        }
        switch (words[0]) {
            case "\\restrict" -> restriction = argument;
            case "\\unrestrict" -> restriction = null;
            case "\\d" -> describe(argument);
            case "\\x" -> expanded = switched(argument, expanded);
            case "\\timing" -> timed = switched(argument, timed);
            case "\\i" -> include(argument.replaceFirst("^'(.*)'$", "$1"), inputIsData);
            default -> throw new SQLException("0A000: the command " + words[0] + " is not supported");
        }
    }

    private static boolean switched(String argument, boolean before) throws SQLException {
        if (!List.of("", "on", "off").contains(argument)) {
            throw new SQLException("22023: expected on or off, not \"" + argument + '"');
        }
        return argument.isEmpty() ? !before : argument.equals("on");
    }

    private void describe(String name) throws SQLException {
        for (String query : name.isEmpty()
                ? List.of(DescribingQueries.TABLES)
                : List.of(DescribingQueries.COLUMNS, DescribingQueries.RULES)) {
            try (Result result = name.isEmpty() ? session.query(query) : session.query(query, name)) {
                print(result, console.out());
            }
        }
    }

    private void include(String file, boolean inputIsData) throws SQLException, IOException {
        if (nestedFiles == MOST_NESTED_FILES) {
            throw new SQLException("54000: files include each other more than " + MOST_NESTED_FILES + " deep");
        }
        nestedFiles++;
        try {
            runParts(file, ScriptReader.readFile(file), inputIsData);
        } finally {
            nestedFiles--;
        }
    }

    private void runStatement(Script script, @Nullable InputStream input) throws SQLException {
        if (interrupted) {
            throw new SQLException("57014: canceling statement due to user request");
        }
        if (script.readsInput() && input == null) {
            throw new SQLException(
                    "0A000: COPY FROM STDIN needs standard input for its data: give the statement with -c or in a file, or end its rows with \\.");
        }
        long started = System.nanoTime();
        try (ProgressLine progress = new ProgressLine(console, session::progress);
                Result result = script.run(Objects.requireNonNullElse(input, console.in()), progress.output())) {
            rowsWritten += result.updateCount();
            result.warnings().forEach(warning -> console.errors().println("WARNING " + warning));
            if (script.returnsRows()) {
                print(result, progress.output());
            }
        }
        succeeded++;
        if (timed) {
            console.errors().printf(Locale.ROOT, "Time: %.3f ms%n", (System.nanoTime() - started) / 1e6);
        }
    }

    private void print(Result result, OutputStream out) throws SQLException {
        try {
            if (csv) {
                result.writeCsv(out);
            } else if (expanded) {
                new TextTable(result, out).writeRecords();
            } else {
                new TextTable(result, out).write();
            }
        } catch (IOException failure) {
            throw new SQLException("58030: could not write \"STDOUT\": " + failure.getMessage(), failure);
        }
    }
}
