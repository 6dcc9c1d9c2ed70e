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
import io.skein.exec.session.Prepared;
import io.skein.exec.session.Result;
import io.skein.exec.session.Session;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Runs SQL text and holds its results. A single query streams; of several statements, each runs to its end. */
public class SkeinStatement extends BaseStatement {
    private static final long NO_COUNT = -1;
    private static final SqlType[] NO_TYPES = {};
    private static final Object[] NO_VALUES = {};

    final SkeinConnection connection;

    private final List<String> batch = new ArrayList<>();
    private final Queue<Outcome> laterOutcomes = new ArrayDeque<>(0);
    private ResultColumns columns = ResultColumns.NONE;
    private Outcome outcome = Outcome.NONE;
    private @Nullable StoredRows generatedKeys;

    /** What {@link #cancel} stops. It is never a later statement, since each has its own. */
    private volatile @Nullable Prepared running;

    private volatile boolean closed;

    /** Rows, a count, or neither once all outcomes have been seen. */
    private record Outcome(@Nullable SkeinResultSet rows, long count) {
        static final Outcome NONE = new Outcome(null, NO_COUNT);
    }

    private List<String> warnings = List.of();

    SkeinStatement(SkeinConnection connection) {
        this.connection = connection;
    }

    @Override
    public boolean execute(String sql, String @Nullable [] keyColumns) throws SQLException {
        forgetResults();
        run(Commands.parse(connection.session(), sql, false, keyColumns), NO_TYPES, NO_VALUES);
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
        long[] counts = new long[texts.size()];
        for (int i = 0; i < counts.length; i++) {
            try {
                counts[i] = executeLargeUpdate(texts.get(i));
            } catch (SQLException e) {
                throw batchFailure(e, Arrays.copyOf(counts, i));
            }
        }
        return counts;
    }

    static BatchUpdateException batchFailure(SQLException cause, long[] counts) {
        BatchUpdateException failure =
                new BatchUpdateException(cause.getMessage(), cause.getSQLState(), 0, counts, cause);
        failure.setNextException(cause);
        return failure;
    }

    /** Ends the last execution's results, so that the next can reuse their state. */
    final void forgetResults() throws SQLException {
        requireOpen();
        releaseRows();
        outcome = Outcome.NONE;
        generatedKeys = null;
        laterOutcomes.clear();
        warnings = List.of();
    }

    /** Runs the statements, each with its share of the parameters, and moves to the first outcome. */
    final void run(Commands commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        List<Prepared> statements = commands.statements();
        if (statements.size() == 1) {
            outcome = run(commands, statements.get(0), types, values);
            return;
        }
        Session.Work<List<Outcome>, SQLException> all = () -> runEach(commands, types, values);
        boolean ownTransactions = statements.stream().anyMatch(Prepared::controlsTransaction);
        laterOutcomes.addAll(ownTransactions ? all.run() : connection.atomically(all));
        outcome = statements.isEmpty() ? new Outcome(null, 0) : laterOutcomes.remove();
    }

    private List<Outcome> runEach(Commands commands, SqlType[] types, @Nullable Object[] values) throws SQLException {
        List<Outcome> outcomes = new ArrayList<>();
        int from = 0;
        for (Prepared statement : commands.statements()) {
            int to = from + statement.parameterCount();
            outcomes.add(run(
                    commands, statement, Arrays.copyOfRange(types, from, to), Arrays.copyOfRange(values, from, to)));
            from = to;
        }
        return outcomes;
    }

    private Outcome run(Commands commands, Prepared statement, SqlType[] types, @Nullable Object[] values)
            throws SQLException {
        try {
            Result result = starting(statement).execute(types, values, timeoutMillis());
            if (!result.returnsRows()) {
                result.close();
                warnings = result.warnings();
                return new Outcome(null, result.updateCount());
            }
            if (!columns.isOf(result.description())) {
                columns = connection.columnsOf(result.description());
            }
            if (commands.returnKeys() && statement.isWrite()) {
                generatedKeys = generatedKeys == null ? new StoredRows(columns) : generatedKeys;
                return new Outcome(null, drain(result, generatedKeys));
            }
            RowSource rows =
                    commands.statements().size() == 1 ? new LiveRows(this, commands.sql(), result) : stored(result);
            return new Outcome(new SkeinResultSet(this, columns, timeZone(), rows, getLargeMaxRows()), NO_COUNT);
        } catch (SqlError e) {
            throw SqlExceptions.from(e, commands.sql());
        }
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

    private StoredRows stored(Result result) {
        StoredRows rows = new StoredRows(columns);
        drain(result, rows);
        return rows;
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
        return outcome.count;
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
        if (outcome.rows != null) {
            releaseRows();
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
    }

    @Override
    protected final void requireOpen() throws SQLException {
        connection.requireOpen();
        if (closed) {
            throw SqlExceptions.closed("statement");
        }
    }

    private void releaseRows() {
        SkeinResultSet rows = outcome.rows;
        if (rows != null) {
            rows.release();
        }
    }
}
