package io.skein.shell;

import io.skein.Result;
import io.skein.Script;
import io.skein.Session;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Runs the statements of a text and prints their results. It stops at the first error, and a syntax error runs nothing. */
final class Runner {
    private final Session session;
    private final Console console;
    private final boolean csv;
    private volatile boolean interrupted;
    private long rowsWritten;

    Runner(Session session, Console console, boolean csv) {
        this.session = session;
        this.console = console;
        this.csv = csv;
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
        Script script = null;
        try {
            script = session.script(text);
            while (script.next()) {
                runStatement(script, inputIsData);
            }
            return true;
        } catch (SQLException error) {
            if (!console.out().readerIsGone()) {
                String place = file == null ? "" : script == null ? file + ": " : file + ":" + script.line() + ": ";
                console.errors().println(place + "ERROR " + error.getMessage());
            }
            return false;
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

    private void runStatement(Script script, boolean inputIsData) throws SQLException {
        if (interrupted) {
            throw new SQLException("57014: canceling statement due to user request");
        }
        if (script.readsInput() && !inputIsData) {
            throw new SQLException(
                    "0A000: COPY FROM STDIN needs standard input for its data: give the statement with -c or in a file");
        }
        try (ProgressLine progress = new ProgressLine(console, session::progress);
                Result result = script.run(console.in(), progress.output())) {
            rowsWritten += result.updateCount();
            result.warnings().forEach(warning -> console.errors().println("WARNING " + warning));
            if (script.returnsRows()) {
                print(result, progress.output());
            }
        }
    }

    private void print(Result result, OutputStream out) throws SQLException {
        try {
            if (csv) {
                result.writeCsv(out);
            } else {
                new TextTable(result, out).write();
            }
        } catch (IOException failure) {
            throw new SQLException("58030: could not write \"STDOUT\": " + failure.getMessage(), failure);
        }
    }
}
