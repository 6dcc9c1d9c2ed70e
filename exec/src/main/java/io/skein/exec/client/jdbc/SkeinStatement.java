package io.skein.exec.client.jdbc;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.StackRoom;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.client.jdbc.Outcomes.Outcome;
import io.skein.exec.client.jdbc.base.BaseStatement;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.result.HeapRows;
import io.skein.exec.client.jdbc.result.ResultColumns;
import io.skein.exec.client.jdbc.result.RowSource;
import io.skein.exec.client.jdbc.result.SkeinResultSet;
import io.skein.exec.command.Prepared;
import io.skein.exec.session.Delivery;
import io.skein.exec.session.SqlSession;
import io.skein.exec.session.StatementResult;
import java.lang.ref.Reference;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs SQL text and holds its results. As with pgjdbc, a query runs to its end before its first row is read, unless it is
 * given a fetch size in a transaction block.
 */
public class SkeinStatement extends BaseStatement {
    private static final SqlType[] NO_TYPES = {};
    private static final Object[] NO_VALUES = {};

    final SkeinConnection connection;

    private final List<String> batch = new ArrayList<>();
    private final Outcomes outcomes = new Outcomes();
    private ResultColumns columns = ResultColumns.NONE;
    private @Nullable HeapRows generatedKeys;
    private @Nullable SkeinResultSet openKeys;
    private List<SqlError> warnings = List.of();

    /** What {@link #cancel} stops. It is never a later statement, since each has its own. */
    private volatile @Nullable Prepared running;

    /** Whether a cancel has come during the series that is running. It may fall between two statements. */
    private volatile boolean cancelled;

    /** When the series that is running began, since the time-out is for all its statements together. Null outside one. */
    private @Nullable Long seriesStartNanos;

    private volatile boolean closed;

    SkeinStatement(SkeinConnection connection) {
        super(connection.options().fetchSize());
        this.connection = connection;
    }

    @Override
    public boolean execute(String sql, String @Nullable [] keyColumns) throws SQLException {
        forgetResults();
        StatementList commands;
        try {
            commands = StatementList.parse(connection.preparer(), sql, false, keyColumns);
        } catch (SQLException mistake) {
            return inSeries(() -> {
                throw failAt(mistake, sql);
            });
        }
        run(commands, NO_TYPES, NO_VALUES);
        return outcomes.rows() != null;
    }

    /** pgjdbc sends a text's statements one by one, so those before a syntax error run, be it a BEGIN or a COMMIT. */
    private SQLException failAt(SQLException mistake, String sql) throws SQLException {
        SqlSession session = connection.session();
        if (mistake instanceof SQLSyntaxErrorException || mistake instanceof SQLFeatureNotSupportedException) {
            runEach(StatementList.beforeMistake(connection.preparer(), sql), NO_TYPES, NO_VALUES);
        }
        session.failTransaction();
        return mistake;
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
                counts[i] = runForCount(parseEntry(texts.get(i)), NO_TYPES, NO_VALUES);
            }
        });
    }

    private StatementList parseEntry(String sql) throws SQLException {
        try {
            return StatementList.parse(connection.preparer(), sql, false, keyColumns(NO_GENERATED_KEYS));
        } catch (SQLException mistake) {
            throw failAt(mistake, sql);
        }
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
    final long runForCount(StatementList commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        runEach(commands, types, values);
        return outcomes.clear();
    }

    private <T> T inSeries(SqlSession.Work<T, SQLException> work) throws SQLException {
        cancelled = false;
        seriesStartNanos = System.nanoTime();
        try {
            return connection.inSeries(work);
        } catch (SQLException e) {
            releaseResults();
            throw e;
        } finally {
            seriesStartNanos = null;
        }
    }

    /** Ends the last execution's results, so that the next can reuse their state. */
    final void forgetResults() throws SQLException {
        StackRoom.require();
        requireOpen();
        releaseResults();
        warnings = List.of();
    }

    /** Runs the statements, each with its share of the parameters, and moves to the first outcome. */
    final void run(StatementList commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        List<Prepared> statements = commands.statements();
        if (statements.size() == 1) {
            outcomes.setOnly(run(commands, statements.get(0), types, values));
            return;
        }
        if (statements.isEmpty()) {
            outcomes.setOnly(new Outcome(null, 0));
            return;
        }
        inSeries(() -> {
            runEach(commands, types, values);
            return outcomes;
        });
        outcomes.advance(CLOSE_CURRENT_RESULT);
    }

    private void runEach(StatementList commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        int from = 0;
        for (Prepared statement : commands.statements()) {
            // A text that is not prepared has no values for its $1, which the statement reports.
            int to = Math.min(from + statement.parameterCount(), types.length);
            outcomes.add(run(
                    commands, statement, Arrays.copyOfRange(types, from, to), Arrays.copyOfRange(values, from, to)));
            from = to;
        }
    }

    private Outcome run(StatementList commands, Prepared statement, SqlType[] types, @Nullable Object[] values)
            throws SQLException {
        try {
            long maxRows = getLargeMaxRows();
            StatementResult result = starting(maxRows == 0 ? statement : statement.withLimit(maxRows))
                    .execute(types, values, millisLeft(), delivery());
            if (!result.warnings().isEmpty()) {
                warnings = Lists.concat(warnings, result.warnings());
            }
            if (!result.returnsRows()) {
                result.close();
                return new Outcome(null, result.updateCount());
            }
            if (!columns.isOf(result.description())) {
                columns = connection.columnsOf(result.description());
            }
            if (commands.returnKeys() && statement.isWrite()) {
                // The entries of a batch add to one list of keys, but the statements of a text may differ in columns.
                if (generatedKeys == null || commands.statements().size() > 1) {
                    generatedKeys = new HeapRows(columns);
                }
                return new Outcome(null, drain(result, generatedKeys));
            }
            RowSource rows = getResultSetType() == ResultSet.TYPE_FORWARD_ONLY
                    ? new LiveRows(this, commands.sql(), result)
                    : allOf(result);
            return new Outcome(new SkeinResultSet(this, columns, timeZone(), rows, maxRows), result.updateCount());
        } catch (SqlError e) {
            throw SqlExceptions.from(e, commands.sql());
        } finally {
            Reference.reachabilityFence(connection);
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
        for (SqlError notice : warnings) {
            SQLWarning warning = new SQLWarning(notice.message(), notice.state().code());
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

    final Zone timeZone() {
        return connection.timeZone();
    }

    @Override
    public final boolean givesPgObjects() {
        return connection.options().pgObjects();
    }

    private HeapRows allOf(StatementResult result) {
        HeapRows rows = new HeapRows(columns);
        drain(result, rows);
        return rows;
    }

    private static long drain(StatementResult result, HeapRows target) {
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
        return outcomes.rows();
    }

    @Override
    public final long getLargeUpdateCount() throws SQLException {
        requireOpen();
        return outcomes.count();
    }

    @Override
    protected final ResultSet expectRows() throws SQLException {
        ResultSet rows = outcomes.rows();
        if (rows == null) {
            throw SqlExceptions.of(SqlState.NO_DATA, "the statement returned no rows: use executeUpdate or execute");
        }
        if (outcomes.hasMore()) {
            throw SqlExceptions.of(SqlState.TOO_MANY_RESULTS, "the text holds several statements: use execute");
        }
        return rows;
    }

    @Override
    protected final long expectCount() throws SQLException {
        if (outcomes.hasRowsAhead()) {
            releaseResults();
            throw SqlExceptions.of(
                    SqlState.TOO_MANY_RESULTS, "the statement returned rows: use executeQuery or execute");
        }
        return outcomes.count();
    }

    @Override
    public final boolean getMoreResults(int current) throws SQLException {
        requireOpen();
        outcomes.advance(current);
        return outcomes.rows() != null;
    }

    @Override
    public final ResultSet getGeneratedKeys() throws SQLException {
        requireOpen();
        if (openKeys == null) {
            openKeys =
                    (generatedKeys == null ? new HeapRows(ResultColumns.NONE) : generatedKeys).open(this, timeZone());
        }
        return openKeys;
    }

    @Override
    public final void resultClosed() {
        if (isCloseOnCompletion() && !outcomes.hasOpenRows()) {
            close();
        }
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
        SkeinResultSet rows = outcomes.rows();
        if (rows != null) {
            rows.release();
        }
        // Another thread may be in the middle of executing it, and holds the session that the other results need.
        cancel();
        releaseResults();
    }

    @Override
    protected final void requireOpen() throws SQLException {
        // Setters come here for each value, so the connection's probe of the stack is left to the calls that do real
        // work.
        if (closed || connection.isClosed()) {
            connection.requireOpen();
            throw SqlExceptions.closed("statement");
        }
    }

    private void releaseResults() {
        outcomes.clear();
        generatedKeys = null;
        SkeinResultSet keys = openKeys;
        if (keys != null) {
            openKeys = null;
            keys.release();
        }
    }
}
