package io.skein.exec.client.jdbc.base;

import io.skein.core.error.SqlState;
import java.sql.SQLException;
import java.sql.Wrapper;

/** A JDBC object that wraps nothing but itself. */
public abstract class BaseWrapper implements Wrapper {
    @Override
    public final boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    @Override
    public final <T> T unwrap(Class<T> type) throws SQLException {
        return unwrap(this, type);
    }

    /** For a public class, which must not extend an internal one. */
    public static <T> T unwrap(Wrapper wrapper, Class<T> type) throws SQLException {
        if (!wrapper.isWrapperFor(type)) {
            throw SqlExceptions.of(SqlState.INVALID_PARAMETER_VALUE, "cannot unwrap to %s", type.getName());
        }
        return type.cast(wrapper);
    }
}
