package io.skein.exec.replication.apply;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.pgoutput.RemoteTable;

/** A change to a table that does not fit. It stops the stream only if it is not rolled back. */
record Unreadable(RemoteTable table, Placement.Misfit misfit, long first) implements Step {
    @Override
    public long end() {
        return first + 1;
    }

    @Override
    public void cutAt(long ordinal) {
        throw new IllegalStateException("one change cannot be cut");
    }

    @Override
    public void free() {}

    Rejection rejection() {
        SqlError error = SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                "table \"%s\" has changed on the publisher: %s", table.name(), misfit.reason());
        return new Rejection(new ApplyFailure(
                error, table.name().toString(), null, Lsn.NONE, ApplyFailure.Kind.MISFIT, table.oid()));
    }
}
