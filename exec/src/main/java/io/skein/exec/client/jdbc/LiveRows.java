package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.vector.Batch;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.result.RowSource;
import io.skein.exec.session.StatementResult;
import java.lang.ref.Reference;
import java.sql.SQLException;

/** The rows of a statement, which its session holds or has yet to make. */
record LiveRows(SkeinStatement owner, String sql, StatementResult result) implements RowSource {
    @Override
    public Batch next() throws SQLException {
        try {
            return result.next();
        } catch (SqlError e) {
            throw SqlExceptions.from(e, sql);
        } finally {
            Reference.reachabilityFence(owner);
        }
    }

    @Override
    public boolean isAbandoned() {
        return owner.isClosed();
    }

    @Override
    public void close() {
        result.close();
    }
}
