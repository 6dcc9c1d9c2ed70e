package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PGInterval;
import org.postgresql.util.PGobject;

/** Reads and makes pgjdbc's {@link PGobject}.  */
public final class PgObjects {
    private PgObjects() {}

    public static boolean includes(Class<?> type) {
        return PGobject.class.isAssignableFrom(type);
    }

    /** The name of an object's type in SQL. */
    public static @Nullable String typeOf(Object object) {
        return ((PGobject) object).getType();
    }

    public static @Nullable String textOf(Object object) {
        return ((PGobject) object).getValue();
    }

    static Object of(String type, String text) throws SQLException {
        return of(type.equals("interval") ? PGInterval.class : PGobject.class, type, text);
    }

    static Object of(Class<?> kind, String type, String text) throws SQLException {
        try {
            PGobject object = (PGobject) kind.getConstructor().newInstance();
            object.setType(type);
            object.setValue(text);
            return object;
        } catch (ReflectiveOperationException e) {
            throw SqlExceptions.from(
                    new SqlError(SqlState.INVALID_PARAMETER_VALUE, "cannot read " + type + " as " + kind.getName(), e));
        }
    }
}
