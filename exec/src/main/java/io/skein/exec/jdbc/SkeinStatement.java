package io.skein.exec.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.value.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.jdbc.base.BaseStatement;
import io.skein.exec.jdbc.base.SqlExceptions;
import io.skein.exec.jdbc.result.ResultColumns;
import io.skein.exec.jdbc.result.RowSource;
import io.skein.exec.jdbc.result.SkeinResultSet;
import io.skein.exec.jdbc.result.StoredRows;
import io.skein.exec.session.Delivery;
import io.skein.exec.session.Prepared;
import io.skein.exec.session.Result;
import io.skein.exec.session.Session;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs SQL text and holds its results. As with pgjdbc, a query runs to its end before its first row is read, unless it is
 * given a fetch size in a transaction block.
 */
public class SkeinStatement extends BaseStatement {
    private static final long NO_COUNT = -1;
    private static final SqlType[] NO_TYPES = {};
    private static final Object[] NO_VALUES = {};

    final SkeinConnection connection;

    private final List<String> batch = new ArrayList<>();

    /** Any thread may close the statement, and so empty this. */
    private final Queue<Outcome> laterOutcomes = new ConcurrentLinkedQueue<>();

    private ResultColumns columns = ResultColumns.NONE;
    private Outcome outcome = Outcome.NONE;
    private @Nullable StoredRows generatedKeys;

    /** What {@link #cancel} stops. It is never a later statement, since each has its own. */
    private volatile @Nullable Prepared running;

    /** Whether a cancel has come during the series that is running. It may fall between two statements. */
    private volatile boolean cancelled;

    /** When the series that is running began, since the time-out is for all its statements together. Null outside one. */
    private @Nullable Long seriesStartNanos;

    private volatile boolean closed;

    /** What a statement gave: rows or none, and how many it wrote. Once all have been seen there is no count either. */
    private record Outcome(@Nullable SkeinResultSet rows, long count) {
        static final Outcome NONE = new Outcome(null, NO_COUNT);

        void release() {
            if (rows != null) {
                rows.release();
            }
        }
    }

    private List<String> warnings = List.of();

    SkeinStatement(SkeinConnection connection) {
        super(connection.options().fetchSize());
        this.connection = connection;
    }

    @Override
    public boolean execute(String sql, String @Nullable [] keyColumns) throws SQLException {
        forgetResults();
        run(Commands.toRun(connection.session(), sql, keyColumns), NO_TYPES, NO_VALUES);
        return outcome.rows != null;
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        requireOpen();
        batch.add(sql);
    }

    @Override
    public void clearBatch() throws SQLException {
        requireOpen();
        batch.clear();
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        List<String> texts = List.copyOf(batch);
        clearBatch();
        return runBatch(texts.size(), counts -> {
            for (int i = 0; i < counts.length; i++) {
                counts[i] = runForCount(
                        Commands.toRun(connection.session(), texts.get(i), keyColumns(NO_GENERATED_KEYS)),
                        NO_TYPES,
                        NO_VALUES);
            }
        });
    }

    /** The statements of a batch. */
    interface BatchWork {
        void run(long[] counts) throws SQLException;
    }

    /** Runs a batch, which succeeds or fails as a whole, and returns its update counts. */
    final long[] runBatch(int size, BatchWork work) throws SQLException {
        forgetResults();
        long[] counts = new long[size];
        try {
            return inSeries(() -> {
                work.run(counts);
                return counts;
            });
        } catch (SQLException e) {
            Arrays.fill(counts, EXECUTE_FAILED);
            BatchUpdateException failure = new BatchUpdateException(e.getMessage(), e.getSQLState(), 0, counts, e);
            failure.setNextException(e);
            throw failure;
        }
    }

    /** Runs one entry of a batch. Rows that it returns are dropped, unless they are generated keys. */
    final long runForCount(Commands commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        runEach(commands, types, values);
        long count = 0;
        for (Outcome each = laterOutcomes.poll(); each != null; each = laterOutcomes.poll()) {
            each.release();
            count += each.count;
        }
        return count;
    }

    private <T> T inSeries(Session.Work<T, SQLException> work) throws SQLException {
        cancelled = false;
        seriesStartNanos = System.nanoTime();
        try {
            return connection.inSeries(work);
        } catch (SQLException e) {
            generatedKeys = null;
            dropLaterOutcomes();
            throw e;
        } finally {
            seriesStartNanos = null;
        }
    }

    /** Ends the last execution's results, so that the next can reuse their state. */
    final void forgetResults() throws SQLException {
        requireOpen();
        releaseRows();
        outcome = Outcome.NONE;
        generatedKeys = null;
        dropLaterOutcomes();
        warnings = List.of();
    }

    /** Runs the statements, each with its share of the parameters, and moves to the first outcome. */
    final void run(Commands commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        List<Prepared> statements = commands.statements();
        if (statements.size() == 1) {
            outcome = run(commands, statements.get(0), types, values);
            return;
        }
        inSeries(() -> {
            runEach(commands, types, values);
            return laterOutcomes;
        });
        outcome = Objects.requireNonNullElse(laterOutcomes.poll(), new Outcome(null, 0));
    }

    private void runEach(Commands commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        int from = 0;
        for (Prepared statement : commands.statements()) {
            int to = from + statement.parameterCount();
            laterOutcomes.add(run(
                    commands, statement, Arrays.copyOfRange(types, from, to), Arrays.copyOfRange(values, from, to)));
            from = to;
        }
    }

    private Outcome run(Commands commands, Prepared statement, SqlType[] types, @Nullable Object[] values)
            throws SQLException {
        try {
            long maxRows = getLargeMaxRows();
            Result result = starting(maxRows == 0 ? statement : statement.withLimit(maxRows))
                    .execute(types, values, millisLeft(), delivery());
            if (!result.returnsRows()) {
                result.close();
                if (!result.warnings().isEmpty()) {
                    warnings = Stream.concat(warnings.stream(), result.warnings().stream())
                            .toList();
                }
                return new Outcome(null, result.updateCount());
            }
            if (!columns.isOf(result.description())) {
                columns = connection.columnsOf(result.description());
            }
            if (commands.returnKeys() && statement.isWrite()) {
                // The entries of a batch add to one list of keys, but the statements of a text may differ in columns.
                if (generatedKeys == null || commands.statements().size() > 1) {
                    generatedKeys = new StoredRows(columns);
                }
                return new Outcome(null, drain(result, generatedKeys));
            }
            RowSource rows = new LiveRows(this, commands.sql(), result);
            return new Outcome(new SkeinResultSet(this, columns, timeZone(), rows, maxRows), result.updateCount());
        } catch (SqlError e) {
            throw SqlExceptions.from(e, commands.sql());
        }
    }

    private Delivery delivery() throws SQLException {
        boolean streams = getFetchSize() > 0
                && seriesStartNanos == null
                && (!connection.getAutoCommit() || connection.session().inTransaction());
        return streams ? Delivery.STREAMED : Delivery.COMPLETE;
    }

    /** How long the next statement may take, or 0 for no limit. */
    final long millisLeft() throws SQLException {
        Long start = seriesStartNanos;
        if (start == null) {
            return timeoutMillis();
        }
        long left =
                timeoutMillis() == 0 ? 0 : timeoutMillis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        if (cancelled || (left <= 0 && timeoutMillis() > 0)) {
            connection.session().failTransaction();
            throw SqlExceptions.of(
                    SqlState.QUERY_CANCELED,
                    "canceling statement due to %s",
                    cancelled ? "user request" : "statement timeout");
        }
        return left;
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        requireOpen();
        SQLWarning first = null;
        for (String text : warnings) {
            SQLWarning warning = new SQLWarning(text, "01000");
            if (first == null) {
                first = warning;
            } else {
                first.setNextWarning(warning);
            }
        }
        return first;
    }

    @Override
    public void clearWarnings() throws SQLException {
        requireOpen();
        warnings = List.of();
    }

    /** Makes this the statement that a cancel or a close reaches. */
    final Prepared starting(Prepared statement) throws SQLException {
        if (running != statement) {
            running = statement;
        }
        requireOpen();
        return statement;
    }

    final Zone timeZone() throws SQLException {
        return connection.session().timeZone();
    }

    private static long drain(Result result, StoredRows target) {
        try (result) {
            long count = 0;
            for (Batch rows = result.next(); !rows.isEnd(); rows = result.next()) {
                target.add(rows);
                count += rows.size();
            }
            return count;
        }
    }

    @Override
    public final @Nullable ResultSet getResultSet() throws SQLException {
        requireOpen();
        return outcome.rows;
    }

    @Override
    public final long getLargeUpdateCount() throws SQLException {
        requireOpen();
        return outcome.rows == null ? outcome.count : NO_COUNT;
    }

    @Override
    protected final ResultSet expectRows() throws SQLException {
        if (outcome.rows == null) {
            throw SqlExceptions.of(SqlState.NO_DATA, "the statement returned no rows: use executeUpdate or execute");
        }
        if (!laterOutcomes.isEmpty()) {
            throw SqlExceptions.of(SqlState.TOO_MANY_RESULTS, "the text holds several statements: use execute");
        }
        return outcome.rows;
    }

    @Override
    protected final long expectCount() throws SQLException {
        if (outcome.rows != null
                || (!laterOutcomes.isEmpty() && laterOutcomes.stream().anyMatch(later -> later.rows != null))) {
            releaseRows();
            dropLaterOutcomes();
            throw SqlExceptions.of(
                    SqlState.TOO_MANY_RESULTS, "the statement returned rows: use executeQuery or execute");
        }
        return outcome.count;
    }

    @Override
    public final boolean getMoreResults(int current) throws SQLException {
        requireOpen();
        if (current == KEEP_CURRENT_RESULT) {
            throw SqlExceptions.unsupported("keeping a result open while moving to the next");
        }
        releaseRows();
        outcome = Objects.requireNonNullElse(laterOutcomes.poll(), Outcome.NONE);
        return outcome.rows != null;
    }

    @Override
    public final ResultSet getGeneratedKeys() throws SQLException {
        requireOpen();
        return (generatedKeys == null ? new StoredRows(ResultColumns.NONE) : generatedKeys).open(this, timeZone());
    }

    @Override
    public final Connection getConnection() throws SQLException {
        requireOpen();
        return connection;
    }

    @Override
    public final void cancel() {
        cancelled = true;
        Prepared statement = running;
        if (statement != null) {
            statement.cancel();
        }
    }

    @Override
    public final boolean isClosed() {
        return closed || connection.isClosed();
    }

    @Override
    public final void close() {
        closed = true;
        releaseRows();
        // Another thread may be in the middle of executing it.
        cancel();
        dropLaterOutcomes();
    }

    @Override
    protected final void requireOpen() throws SQLException {
        connection.requireOpen();
        if (closed) {
            throw SqlExceptions.closed("statement");
        }
    }

    private void releaseRows() {
        outcome.release();
    }

    private void dropLaterOutcomes() {
        for (Outcome later = laterOutcomes.poll(); later != null; later = laterOutcomes.poll()) {
            later.release();
        }
    }
}
