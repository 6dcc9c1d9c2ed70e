package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlState;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.sql.SQLException;
import java.sql.Savepoint;
import org.jspecify.annotations.Nullable;

/** A savepoint that was set through JDBC, with or without a name. */
final class SkeinSavepoint implements Savepoint {
    private final int id;
    private final @Nullable String name;

    /** Its name may by now be another savepoint's, and using an unknown name would fail the transaction. */
    private boolean released;

    SkeinSavepoint(int id, @Nullable String name) {
        this.id = id;
        this.name = name;
    }

    void release() {
        released = true;
    }

    /** The name by which SQL knows it. */
    static String sqlName(Savepoint savepoint) throws SQLException {
        if (!(savepoint instanceof SkeinSavepoint ours)) {
            throw SqlExceptions.of(
                    SqlState.INVALID_SAVEPOINT_SPECIFICATION, "not a savepoint of Skein's: %s", savepoint);
        }
        if (ours.released) {
            throw SqlExceptions.of(SqlState.SAVEPOINT_EXCEPTION, "the savepoint has been released");
        }
        return ours.name == null ? "JDBC_SAVEPOINT_" + ours.id : ours.name;
    }

    @Override
    public int getSavepointId() throws SQLException {
        if (name != null) {
            throw SqlExceptions.of(SqlState.WRONG_OBJECT_TYPE, "savepoint \"%s\" has a name, not an id", name);
        }
        return id;
    }

    @Override
    public String getSavepointName() throws SQLException {
        if (name == null) {
            throw SqlExceptions.of(SqlState.WRONG_OBJECT_TYPE, "savepoint %d has an id, not a name", id);
        }
        return name;
    }
}
