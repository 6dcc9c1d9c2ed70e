package io.skein.core.transaction;

import org.jspecify.annotations.Nullable;

/** The committed rows of a table and of all partitions below it. Only commits change it, each in its turn. */
final class RowTally {
    private @Nullable RowTally parent;
    private long own;
    private volatile long below;

    /** The rows of the table's partitions. */
    long below() {
        return below;
    }

    void setOwn(long rows) {
        report(rows - own);
        own = rows;
    }

    void setParent(@Nullable RowTally changed) {
        report(-own - below);
        parent = changed;
        report(own + below);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer at a time.
    private void report(long added) {
        for (RowTally above = parent; above != null; above = above.parent) {
            above.below += added;
        }
    }
}
