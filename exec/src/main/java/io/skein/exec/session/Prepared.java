package io.skein.exec.session;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.planner.parse.ParsedStatement;
import io.skein.planner.parse.Parser;
import io.skein.planner.parse.SqlText;
import io.skein.planner.syntax.Command;
import io.skein.planner.syntax.Modification;
import io.skein.planner.syntax.Option;
import io.skein.planner.syntax.Plannable;
import io.skein.planner.syntax.TransactionControl;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A statement that is ready to run, any number of times. It holds nothing that needs closing. */
public final class Prepared {
    private final Session session;

    /** Of this statement, or of one that differs from it only in literals. */
    private final ParsedStatement parsed;

    private final String text;
    private final @Nullable PlannedStatement planned;
    private volatile @Nullable StatementRun latest;

    Prepared(Session session, ParsedStatement parsed) {
        this.session = session;
        this.parsed = parsed;
        this.text = parsed.text();
        this.planned = parsed.statement() instanceof Plannable statement
                ? new PlannedStatement(statement, parsed.text(), parsed.parameterCount() > 0)
                : null;
    }

    private Prepared(Prepared model, @Nullable PlannedStatement planned) {
        this.session = model.session;
        this.parsed = model.parsed;
        this.text = planned == null ? model.text : planned.text();
        this.planned = planned;
    }

    /** Whether statements that differ from this one only in literals may come to share its plan. */
    boolean mayShare() {
        return planned != null && planned.mayShare();
    }

    /** The statement of a text that can take over this one's shared plan without being parsed, or null. */
    @Nullable
    Prepared withLiteralsOf(String text) {
        PlannedStatement other = planned == null ? null : planned.withLiteralsOf(text);
        return other == null ? null : new Prepared(this, other);
    }

    /** The same statement for another user, who finds its plan chosen and its operators built. */
    Prepared again() {
        Prepared other = new Prepared(this, planned);
        other.latest = latest;
        return other;
    }

    /** A text as far as messages may quote it: without a subscription's connection string. */
    public static String quotable(String sql) {
        return Parser.shown(sql);
    }

    public int parameterCount() {
        return parsed.parameterCount();
    }

    boolean isQuery() {
        return planned != null && !isWrite();
    }

    /** Whether this is an INSERT, UPDATE or DELETE. */
    public boolean isWrite() {
        return parsed.statement() instanceof Modification;
    }

    /** Whether running this gives rows to read. */
    public boolean returnsRows() {
        return parsed.statement() instanceof Modification write
                ? !write.returning().isEmpty()
                : planned != null
                        || parsed.statement() instanceof Command.Explain
                        || parsed.statement() instanceof Command.Show;
    }

    /** Whether this is BEGIN, COMMIT, ROLLBACK or one of their kin. */
    public boolean controlsTransaction() {
        return parsed.statement() instanceof TransactionControl;
    }

    /** This statement returning the given columns, or all, if it is a write that returns none yet. */
    public Prepared withReturning(List<String> columns) {
        if (!(parsed.statement() instanceof Modification write)
                || !write.returning().isEmpty()) {
            return this;
        }
        String items = columns.isEmpty()
                ? "*"
                : columns.stream().map(SqlText::identifier).collect(Collectors.joining(", "));
        return session.prepare(Objects.requireNonNull(planned).text() + " RETURNING " + items, parameterCount() > 0)
                .get(0);
    }

    /** The statement's shape for parameters of these types, of which any may be {@code UNKNOWN}. */
    public Description describe(SqlType[] types) {
        return inStatement(0, run -> {
            run.watch().omitEvent();
            session.block().requireUsable();
            return Commands.describe(planned == null ? parsed.statement() : planned.statement(), List.of(types), run);
        });
    }

    /**
     * Runs the statement. The result must be closed or read to its end.
     *
     * @param values datums of the types; that of an {@code UNKNOWN} is its text
     * @param timeoutMillis or 0
     */
    public Result execute(SqlType[] types, @Nullable Object[] values, long timeoutMillis) {
        // As inStatement, without the lambda, which is dear for a small statement until the JIT inlines it.
        session.lock();
        StatementRun run = idleRun();
        try {
            run.begin(timeoutMillis);
            Result result = execute(types, values, run);
            succeed(run, result.holdsRun());
            return result;
        } catch (RuntimeException | Error failure) {
            throw fail(run, failure);
        } finally {
            session.unlock();
        }
    }

    /** Runs the statement for each row of parameters, as if they were one statement, and returns the update counts. */
    public long[] executeBatch(SqlType[] types, List<Batch> parameters, long timeoutMillis) {
        return inStatement(timeoutMillis, run -> {
            long[] counts = new long[parameters.stream().mapToInt(Batch::size).sum()];
            if (planned != null
                    && counts.length > 1
                    && BatchInsert.tryRun(planned.plan(types, run), types, parameters, run)) {
                Arrays.fill(counts, 1);
                run.watch().wrote(counts.length);
                return counts;
            }
            int done = 0;
            for (Batch piece : parameters) {
                for (int row = 0; row < piece.size(); row++) {
                    Result result = execute(types, piece.row(row).toArray(), run);
                    if (result.returnsRows() && !isWrite()) {
                        throw SqlState.TOO_MANY_RESULTS.error("a statement of a batch returned rows");
                    }
                    counts[done++] = result.updateCount();
                    run.clear();
                }
            }
            return counts;
        });
    }

    /** Whether this is a COPY FROM STDIN. */
    public boolean readsStream() {
        return parsed.statement() instanceof Command.CopyFrom copy && copy.file() == null;
    }

    /** Whether this is a COPY TO STDOUT. */
    public boolean writesStream() {
        return parsed.statement() instanceof Command.CopyTo copy && copy.file() == null;
    }

    /** Runs a COPY FROM STDIN on the stream, which it leaves open, and returns the number of rows. */
    public long copyIn(InputStream stream) {
        if (!readsStream()) {
            throw SqlState.WRONG_OBJECT_TYPE.error("copyIn expects a COPY ... FROM STDIN statement");
        }
        Command.CopyFrom copy = (Command.CopyFrom) parsed.statement();
        return inStatement(0, run -> {
            long rows = copyCommand(copy.options(), run).load(copy, stream);
            run.watch().wrote(rows);
            return rows;
        });
    }

    /** Runs a COPY TO STDOUT on the stream, which it leaves open, and returns the number of rows. */
    public long copyOut(OutputStream stream) {
        if (!writesStream()) {
            throw SqlState.WRONG_OBJECT_TYPE.error("copyOut expects a COPY ... TO STDOUT statement");
        }
        Command.CopyTo copy = (Command.CopyTo) parsed.statement();
        return inStatement(0, run -> copyCommand(copy.options(), run).write(copy, stream));
    }

    private CopyCommand copyCommand(List<Option> options, StatementRun run) {
        session.block().requireUsable();
        if (parameterCount() > 0) {
            throw SqlState.UNDEFINED_PARAMETER.error("there is no parameter $%d", parameterCount());
        }
        return new CopyCommand(options, new Arguments(new SqlType[0], new Object[0]), run);
    }

    /** How much of its input the statement has read, from 0 to 1; NaN if that is unknown or it is not running. Any thread may ask. */
    public double progress() {
        StatementRun run = latest;
        return run != null && run.isBusy() ? run.job().progress().fraction() : Double.NaN;
    }

    /** Stops the statement if it is running or its rows are being read. Any thread may call it. */
    public void cancel() {
        StatementRun run = latest;
        if (run != null) {
            run.cancelFor(this);
        }
    }

    private Result execute(SqlType[] types, @Nullable Object[] values, StatementRun run) {
        if (types.length < parameterCount()) {
            throw SqlState.UNDEFINED_PARAMETER.error("there is no parameter $%d", parameterCount());
        }
        Arguments arguments = new Arguments(types, values);
        Result result =
                planned == null ? Commands.run(parsed.statement(), arguments, run) : planned.execute(arguments, run);
        run.watch().wrote(result.updateCount());
        return result;
    }

    private <T> T inStatement(long timeoutMillis, Function<StatementRun, T> work) {
        session.lock();
        StatementRun run = idleRun();
        try {
            run.begin(timeoutMillis);
            T outcome = work.apply(run);
            succeed(run, false);
            return outcome;
        } catch (RuntimeException | Error failure) {
            throw fail(run, failure);
        } finally {
            session.unlock();
        }
    }

    private void succeed(StatementRun run, boolean streams) {
        session.block().succeed();
        if (streams) {
            run.pause();
            session.startStreaming(run);
        } else {
            run.release();
        }
    }

    private SqlError fail(StatementRun run, Throwable failure) {
        try {
            run.watch().failed(failure);
            run.release();
        } finally {
            session.block().fail();
        }
        return SqlError.from(failure);
    }

    private StatementRun idleRun() {
        StatementRun run = latest;
        if (mayShare()) {
            run = session.idleSharedRun();
        } else if (run == null || run.isBusy()) {
            run = new StatementRun(session);
        }
        run.watch().begin(text);
        run.lendTo(this);
        latest = run;
        return run;
    }
}
