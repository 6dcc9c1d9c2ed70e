package io.skein.exec.replication;

import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Moves the stored position over log that holds nothing for the subscription, so that the publisher may drop that log. No
 * position is confirmed before it is stored. A slot that is ahead of the stored position therefore proves a gap.
 */
final class Bookmark {
    /** Each move costs a sync, and a busy publisher offers one after each of its commits. */
    private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Store database;
    private final long subscriptionId;
    private final BooleanSupplier awaited;
    private long stored;
    private long lastMove = System.nanoTime() - REST_NANOS;

    /** The supplier tells whether the publisher's commits wait for each confirmation. */
    Bookmark(Store database, long subscriptionId, BooleanSupplier awaited) {
        this.database = database;
        this.subscriptionId = subscriptionId;
        this.awaited = awaited;
        this.stored = database.position(subscriptionId);
    }

    static void store(Store database, long subscriptionId, ReplicaProgress progress) {
        Transaction transaction = database.begin(() -> {});
        try {
            transaction.advance(subscriptionId, progress);
            transaction.commit(true);
        } finally {
            transaction.rollback();
        }
    }

    /**
     * Returns the position that may be confirmed.
     *
     * @param applied the end of the last commit that is durable
     * @param passed no commit lies between that and this, and none is being applied
     */
    long advance(long applied, long passed, boolean asked) {
        stored = Math.max(stored, applied);
        if (passed > stored && (asked || awaited.getAsBoolean() || System.nanoTime() - lastMove >= REST_NANOS)) {
            store(database, subscriptionId, database.progress(subscriptionId).at(passed));
            stored = passed;
            lastMove = System.nanoTime();
        }
        return stored;
    }
}
