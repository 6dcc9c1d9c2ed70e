package io.skein.exec.replication.apply;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlError;
import org.jspecify.annotations.Nullable;

/**
 * Why applying has stopped.
 *
 * @param table the local one that a change could not be applied to
 * @param key of the change's row, as in {@code (id)=(7)}
 * @param commitLsn the position by which that transaction can be skipped, or {@link Lsn#NONE} if none is at fault
 * @param tableOid that of the publisher's table, or 0 if no table is at fault
 */
public record ApplyFailure(
        SqlError error, @Nullable String table, @Nullable String key, long commitLsn, Kind kind, long tableOid) {
    /** What the failure says about the table. */
    public enum Kind {
        /** A change cannot be read with certainty by the schema that is known. */
        MISFIT,
        /** A row or a value is missing, or a key is taken, so the local rows are not the publisher's. */
        DIVERGED,
        /** Anything else, such as a constraint that only the local table has. */
        OTHER
    }

    public ApplyFailure(SqlError error, @Nullable String table, @Nullable String key, long commitLsn) {
        this(error, table, key, commitLsn, Kind.OTHER, 0);
    }
}
