package io.skein.exec.replication.apply;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlError;

/** Unwinds an install that has met a change which cannot be applied. */
final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient ApplyFailure failure;

    Rejection(ApplyFailure failure) {
        super(failure.error().message(), failure.error(), false, false);
        this.failure = failure;
    }

    /** What any failure to install the transaction with this position amounts to. */
    static Rejection of(RuntimeException cause, long commitLsn) {
        ApplyFailure known = failureOf(cause);
        return new Rejection(
                new ApplyFailure(known.error(), known.table(), known.key(), commitLsn, known.kind(), known.tableOid()));
    }

    static ApplyFailure failureOf(Throwable cause) {
        return cause instanceof Rejection rejection
                ? rejection.failure
                : new ApplyFailure(SqlError.from(cause), null, null, Lsn.NONE);
    }
}
