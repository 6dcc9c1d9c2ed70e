package io.skein.exec.client.jdbc.base;

import io.skein.core.error.SqlState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The part of a statement that needs no session: its options, and the overloads that only call another. */
public abstract class BaseStatement extends BaseWrapper implements Statement {
    private int resultSetType = ResultSet.TYPE_FORWARD_ONLY;
    private static final String[] NO_COLUMNS = {};

    private long maxRows;
    private int timeoutSeconds;
    private int fetchSize;
    private boolean poolable;
    private boolean closeOnCompletion;

    protected BaseStatement(int fetchSize) {
        this.fetchSize = fetchSize;
    }

    /** The generated keys that a flag asks for, as {@link #execute(String, String[])} takes them. */
    public static String @Nullable [] keyColumns(int generatedKeys) throws SQLException {
        if (generatedKeys != RETURN_GENERATED_KEYS && generatedKeys != NO_GENERATED_KEYS) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE,
                    "expected RETURN_GENERATED_KEYS or NO_GENERATED_KEYS, but got %d",
                    generatedKeys);
        }
        return generatedKeys == RETURN_GENERATED_KEYS ? null : NO_COLUMNS;
    }

    /** Runs the text. Its generated keys are the named columns: all if the array is null. */
    @Override
    public abstract boolean execute(String sql, String @Nullable [] keyColumns) throws SQLException;

    /** Tells that the application has closed one of this statement's results. */
    public abstract void resultClosed();

    protected abstract void requireOpen() throws SQLException;

    /** The rows of the execution just made, which must have been one query. */
    protected abstract ResultSet expectRows() throws SQLException;

    /** The count of the execution just made, which must not have been a query. */
    protected abstract long expectCount() throws SQLException;

    protected final long timeoutMillis() {
        return TimeUnit.SECONDS.toMillis(timeoutSeconds);
    }

    protected static int narrow(long count) {
        return (int) Math.min(count, Integer.MAX_VALUE);
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        return execute(sql, NO_GENERATED_KEYS);
    }

    @Override
    public boolean execute(String sql, int generatedKeys) throws SQLException {
        return execute(sql, keyColumns(generatedKeys));
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        execute(sql);
        return expectRows();
    }

    @Override
    public long executeLargeUpdate(String sql) throws SQLException {
        return executeLargeUpdate(sql, NO_GENERATED_KEYS);
    }

    @Override
    public long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
        return executeLargeUpdate(sql, keyColumns(generatedKeys));
    }

    @Override
    public long executeLargeUpdate(String sql, String @Nullable [] keyColumns) throws SQLException {
        execute(sql, keyColumns);
        return expectCount();
    }

    @Override
    public int executeUpdate(String sql) throws SQLException {
        return narrow(executeLargeUpdate(sql));
    }

    @Override
    public int executeUpdate(String sql, int generatedKeys) throws SQLException {
        return narrow(executeLargeUpdate(sql, generatedKeys));
    }

    @Override
    public int executeUpdate(String sql, String[] keyColumns) throws SQLException {
        return narrow(executeLargeUpdate(sql, keyColumns));
    }

    @Override
    public int[] executeBatch() throws SQLException {
        return Arrays.stream(executeLargeBatch())
                .mapToInt(BaseStatement::narrow)
                .toArray();
    }

    @Override
    public int getUpdateCount() throws SQLException {
        return narrow(getLargeUpdateCount());
    }

    @Override
    public boolean getMoreResults() throws SQLException {
        return getMoreResults(CLOSE_CURRENT_RESULT);
    }

    @Override
    public int getQueryTimeout() throws SQLException {
        requireOpen();
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        requireOpen();
        SqlExceptions.requireNotNegative("the time-out", seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public long getLargeMaxRows() {
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long rows) throws SQLException {
        requireOpen();
        SqlExceptions.requireNotNegative("the number of rows", rows);
        maxRows = rows;
    }

    @Override
    public int getMaxRows() {
        return narrow(maxRows);
    }

    @Override
    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    @Override
    public int getFetchSize() {
        return fetchSize;
    }

    /** In a transaction block, any size but 0 makes results stream. They do so by batch, whatever the size. */
    @Override
    public void setFetchSize(int rows) throws SQLException {
        SqlExceptions.requireNotNegative("the fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public boolean isPoolable() {
        return poolable;
    }

    @Override
    public void setPoolable(boolean poolable) {
        this.poolable = poolable;
    }

    @Override
    public boolean isCloseOnCompletion() {
        return closeOnCompletion;
    }

    @Override
    public void closeOnCompletion() throws SQLException {
        requireOpen();
        closeOnCompletion = true;
    }

    @Override
    public int getMaxFieldSize() {
        return 0;
    }

    @Override
    public void setMaxFieldSize(int bytes) throws SQLException {
        if (bytes != 0) {
            throw SqlExceptions.unsupported("a limit on the size of fields");
        }
    }

    @Override
    public int getFetchDirection() {
        return ResultSet.FETCH_FORWARD;
    }

    @Override
    public void setFetchDirection(int direction) throws SQLException {
        ScrollingResultSet.requireDirection(resultSetType, direction);
    }

    @Override
    public final int getResultSetType() {
        return resultSetType;
    }

    final void setResultSetType(int type) {
        resultSetType = type;
    }

    /** Whether {@code getObject} wraps the text of a type that JDBC does not know. */
    public abstract boolean givesPgObjects();

    @Override
    public int getResultSetConcurrency() {
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    public int getResultSetHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setEscapeProcessing(boolean enable) throws SQLException {
        requireOpen();
    }

    @Override
    public void setCursorName(String name) throws SQLException {
        throw SqlExceptions.unsupported("Statement.setCursorName");
    }

    @Override
    public int executeUpdate(String sql, int[] keyColumns) throws SQLException {
        throw SqlExceptions.unsupported("choosing generated keys by position");
    }

    @Override
    public boolean execute(String sql, int[] keyColumns) throws SQLException {
        throw SqlExceptions.unsupported("choosing generated keys by position");
    }
}
