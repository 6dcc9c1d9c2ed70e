package io.skein.exec.operator.sort;

import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.BatchSpool;
import org.jspecify.annotations.Nullable;

/**
 * Lets a worker merge a whole range of spilled runs before the leader wants it. Such a range is far larger than a ring,
 * so without this the workers would wait at their full rings, and merge one after another.
 */
final class RangeSpool {
    private final SortedReader merging;
    private final BatchSpool spool;
    private BatchSpool.@Nullable Reader merged;
    private boolean begun;

    RangeSpool(SortedReader merging, BatchSpool spool) {
        this.merging = merging;
        this.spool = spool;
    }

    /**
     * The next rows of the reader's range; or {@link Batch#PENDING} if it has spooled some, and is to be called again; or
     * {@link Batch#END}, after which the reader may turn to another range.
     */
    Batch step() {
        if (merged != null) {
            Batch batch = merged.next();
            if (batch.isEnd()) {
                close();
            }
            return batch;
        }
        Batch batch = merging.next();
        if (!begun) {
            // The first batch goes at once, since the Gather Merge cannot go on until it has one from every worker.
            begun = batch.hasRows();
            return batch;
        }
        if (batch.hasRows()) {
            spool.append(batch);
        } else {
            merged = spool.reader();
        }
        return Batch.PENDING;
    }

    void close() {
        spool.close();
        merged = null;
        begun = false;
    }
}
