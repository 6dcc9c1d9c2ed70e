package io.skein.exec.client.jdbc.base;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.sql.SQLException;
import java.util.function.Supplier;

/** The edge of JDBC and of the Java API, where the engine's errors become {@link SQLException}s. */
public final class Calls {
    private Calls() {}

    public static <T> T get(Supplier<T> call) throws SQLException {
        try {
            return call.get();
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    public static void run(Runnable call) throws SQLException {
        try {
            call.run();
        } catch (SqlError e) {
            throw SqlExceptions.from(e);
        }
    }

    public static SqlError closed(String what) {
        return SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("the %s is closed: expected an open one", what);
    }
}
