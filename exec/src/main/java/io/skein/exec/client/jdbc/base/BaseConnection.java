package io.skein.exec.client.jdbc.base;

import io.skein.core.error.SqlState;
import io.skein.core.host.StackRoom;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Statement;
import java.sql.Struct;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The part of a connection that needs no session: what pools set and read back, overloads, and what is unsupported. */
public abstract class BaseConnection extends BaseWrapper implements Connection {
    private int networkTimeout;

    public final void requireOpen() throws SQLException {
        // A call that is short of stack must overflow now, and not while a class is being loaded.
        StackRoom.require();
        if (isClosed()) {
            throw SqlExceptions.of(SqlState.CONNECTION_DOES_NOT_EXIST, "the connection is closed");
        }
    }

    private static <T extends Statement> T withResults(T statement, int type, int concurrency) throws SQLException {
        if (concurrency != ResultSet.CONCUR_READ_ONLY) {
            throw SqlExceptions.unsupported("an updatable result set");
        }
        statement.unwrap(BaseStatement.class).setResultSetType(type);
        return statement;
    }

    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        return withResults(createStatement(), type, concurrency);
    }

    @Override
    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        return createStatement(type, concurrency);
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException {
        return withResults(prepareCall(sql), type, concurrency);
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException {
        return prepareCall(sql, type, concurrency);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        return withResults(prepareStatement(sql), type, concurrency);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        return prepareStatement(sql, type, concurrency);
    }

    /** Closing waits only for a running statement to notice, so it needs no other thread. */
    @Override
    public void abort(Executor executor) throws SQLException {
        close();
    }

    @Override
    public void setCatalog(@Nullable String catalog) throws SQLException {
        requireOpen();
    }

    @Override
    public int getHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setHoldability(int holdability) throws SQLException {
        requireOpen();
    }

    @Override
    public int getNetworkTimeout() {
        return networkTimeout;
    }

    @Override
    public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        SqlExceptions.requireNotNegative("the time-out", milliseconds);
        networkTimeout = milliseconds;
    }

    @Override
    public @Nullable SQLWarning getWarnings() {
        return null;
    }

    @Override
    public void clearWarnings() throws SQLException {
        requireOpen();
    }

    @Override
    public Map<String, Class<?>> getTypeMap() {
        return new HashMap<>();
    }

    @Override
    public void setTypeMap(Map<String, Class<?>> map) throws SQLException {
        throw SqlExceptions.unsupported("Connection.setTypeMap");
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int[] keyColumns) throws SQLException {
        throw SqlExceptions.unsupported("choosing generated keys by position");
    }

    @Override
    public NClob createNClob() throws SQLException {
        throw SqlExceptions.unsupported("Connection.createNClob");
    }

    @Override
    public SQLXML createSQLXML() throws SQLException {
        throw SqlExceptions.unsupported("Connection.createSQLXML");
    }

    @Override
    public Struct createStruct(String type, Object[] attributes) throws SQLException {
        throw SqlExceptions.unsupported("Connection.createStruct");
    }
}
