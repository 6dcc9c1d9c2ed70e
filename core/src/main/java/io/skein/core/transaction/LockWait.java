package io.skein.core.transaction;

import java.util.List;

/**
 * What a transaction is waiting for.
 *
 * @param blockers the sessions that hold it, or are ahead in the line for it
 */
public record LockWait(Kind kind, List<Integer> blockers) {
    /** These are PostgreSQL's wait events of the type {@code Lock}, in capitals. */
    public enum Kind {
        /** A table, a name or a schema. */
        RELATION,
        /** The end of the transaction that holds a row or a key. */
        TRANSACTIONID,
        /** The first place among those who wait for one row. */
        TUPLE
    }
}
