package io.skein.exec.replication.apply;

import java.util.List;

/** What an {@link Applier} needs from the subscription that runs it. Unless stated, the installer's thread calls. */
public interface Subscriber {
    /** Called now and then on the reader's thread while it waits for room. It may throw to end the wait. */
    void keepAlive();

    /**
     * Called before commits are applied for which the publisher has described a table, as it does after any DDL. A description
     * can look the same although the table is not, so this is the time to look at the publisher. It may throw to stop.
     */
    default void verifySchema() {}

    /** All commits up to a position are visible and durable. The time is that of the last, as a {@code timestamptz}. */
    void applied(long endLsn, long commitTime);

    /** Follows {@link #applied}, with those of the commits that have changed a table. */
    default void announce(List<CommitNotice> notices) {}

    /** Nothing more will be applied. */
    void failed(ApplyFailure failure);

    LocalRules rules();
}
