package io.skein.jmh.shell;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.command.Prepared;
import io.skein.exec.command.Preparer;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementResult;
import io.skein.exec.source.csv.CopyFormat;
import io.skein.exec.source.csv.CopyOptions;
import io.skein.exec.source.csv.CopyWriter;
import io.skein.exec.source.file.ByteSink;
import io.skein.planner.sql.parse.ParsedStatement;
import io.skein.planner.sql.parse.Parser;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the statements of a text and prints their results. It stops at the first error, and a syntax error runs nothing. */
final class Runner {
    private static final CopyFormat CSV = CopyOptions.format(Map.of("format", "csv", "header", "true"), false);

    private final SqlSession session;
    private final Preparer preparer;
    private final Console console;
    private final boolean csv;
    private volatile @Nullable Prepared running;
    private volatile boolean interrupted;
    private long rowsWritten;

    Runner(SqlSession session, Console console, boolean csv) {
        this.session = session;
        this.preparer = new Preparer(session);
        this.console = console;
        this.csv = csv;
    }

    /**
     * Returns whether every statement succeeded.
     *
     * @param file that errors name, with their line
     * @param inputIsData whether COPY FROM STDIN may read standard input
     */
    boolean run(@Nullable String file, String text, boolean inputIsData) {
        interrupted = false;
        rowsWritten = 0;
        int statement = -1;
        try {
            for (Prepared prepared : preparer.prepare(text, false)) {
                statement++;
                run(prepared, inputIsData);
            }
            return true;
        } catch (SqlError error) {
            if (console.out().readerIsGone()) {
                return false;
            }
            String place =
                    file == null ? "" : statement < 0 ? file + ": " : file + ":" + lineOf(statement, text) + ": ";
            console.errors()
                    .println(place + "ERROR " + SqlExceptions.from(error, text).getMessage());
            return false;
        }
    }

    /** Cancels the running statement and those after it in its text. Any thread may call it. */
    void interrupt() {
        interrupted = true;
        Prepared statement = running;
        if (statement != null) {
            statement.cancel();
        }
    }

    boolean wasInterrupted() {
        return interrupted;
    }

    /** By the statements of the last text. */
    long rowsWritten() {
        return rowsWritten;
    }

    private void run(Prepared statement, boolean inputIsData) {
        running = statement;
        if (interrupted) {
            throw SqlState.QUERY_CANCELED.error("canceling statement due to user request");
        }
        try (ProgressLine progress = new ProgressLine(console, statement::progress)) {
            OutputStream out = progress.output();
            if (statement.writesStream()) {
                statement.copyOut(out);
            } else if (!statement.readsStream()) {
                execute(statement, out);
            } else if (inputIsData) {
                rowsWritten += statement.copyIn(console.in());
            } else {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "COPY FROM STDIN needs standard input for its data: give the statement with -c or in a file");
            }
        } finally {
            running = null;
        }
    }

    private void execute(Prepared statement, OutputStream out) {
        try (StatementResult result = statement.execute(new SqlType[0], new Object[0], 0);
                ByteSink output = ByteSink.ofStream(out)) {
            rowsWritten += result.updateCount();
            result.warnings().forEach(warning -> console.errors().println("WARNING " + warning));
            if (result.returnsRows() && csv) {
                new CopyWriter(output, CSV, result.columnTypes(), new BitSet(), session.timeZone())
                        .write(result.columnNames(), result::next);
            } else if (result.returnsRows()) {
                new TextTable(output, result.columnTypes(), session.timeZone())
                        .write(result.columnNames(), result::next);
            }
        }
    }

    private static long lineOf(int statement, String text) {
        int start = 0;
        int end = 0;
        for (ParsedStatement parsed : Parser.parse(text, false).subList(0, statement + 1)) {
            start = text.indexOf(parsed.text(), end);
            end = start + parsed.text().length();
        }
        return 1
                + text.chars()
                        .limit(start)
                        .filter(character -> character == '\n')
                        .count();
    }
}
