package io.skein;

import io.skein.exec.command.Prepared;
import io.skein.exec.command.Preparer;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/**
 * The statements of a text, for a program that runs SQL which others have written, such as a console or a migration
 * tool. They run one at a time, and outside a transaction block each commits by itself. A {@code ?} is an operator, and
 * the position in an error counts from the start of the whole text.
 *
 * <pre>{@code
 * Script script = session.script(text);
 * while (script.next()) {
 *     try (Result result = script.run(System.in, System.out)) {
 *         if (script.returnsRows()) {
 *             result.writeCsv(System.out);
 *         }
 *     }
 * }
 * }</pre>
 */
public final class Script {
    private final Session session;
    private final String text;
    private final List<Prepared> statements;
    private int current = -1;

    Script(Session session, String text, List<Prepared> statements) {
        this.session = session;
        this.text = text;
        this.statements = statements;
    }

    /** Whether a prompt has read enough: the text does not end in the middle of a statement, a string or a comment. */
    public static boolean isComplete(String text) {
        return Preparer.isComplete(text);
    }

    /** Whether rows may follow a text, because its last statement is a {@code COPY ... FROM STDIN}, be it a faulty one. */
    public static boolean endsInCopyFromStdin(String text) {
        return Preparer.endsInCopyFromStdin(text);
    }

    /**
     * Moves to the first or the next statement, without running it.
     *
     * @return false at the end
     */
    public boolean next() {
        return ++current < statements.size();
    }

    /** The line on which the current statement starts, counted from 1. It takes as long as parsing the text. */
    public int line() {
        return Preparer.lineOfStatement(text, index());
    }

    /** Whether the current statement gives rows to read. */
    public boolean returnsRows() {
        return statements.get(index()).returnsRows();
    }

    /** Whether the current statement is a {@code COPY ... FROM STDIN}. */
    public boolean readsInput() {
        return statements.get(index()).readsStream();
    }

    /**
     * Starts the current statement. The result must be closed or read to its end. The streams stay open.
     *
     * @param input what {@code COPY ... FROM STDIN} reads
     * @param output where {@code COPY ... TO STDOUT} writes
     */
    public Result run(InputStream input, OutputStream output) throws SQLException {
        Objects.requireNonNull(input, "input");
        Objects.requireNonNull(output, "output");
        return session.start(text, statements.get(index()), input, output);
    }

    private int index() {
        if (current < 0 || current >= statements.size()) {
            throw new IllegalStateException("the script has no current statement: expected next() to return true");
        }
        return current;
    }
}
