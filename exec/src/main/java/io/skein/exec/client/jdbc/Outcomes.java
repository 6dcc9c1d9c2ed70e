package io.skein.exec.client.jdbc;

import io.skein.exec.client.jdbc.result.SkeinResultSet;
import java.sql.Statement;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** What the statements of one execution gave, and which of those the application is at. Any thread may release them. */
final class Outcomes {
    private static final Outcome NONE = new Outcome(null, -1);

    /** Null until an execution has several outcomes, which few have. */
    private volatile @Nullable Queue<Outcome> later;

    /** Those that the application has moved past but keeps open. Null until there is one. */
    private volatile @Nullable Queue<Outcome> kept;

    private Outcome current = NONE;

    /** What a statement gave: rows or none, and how many it wrote. */
    record Outcome(@Nullable SkeinResultSet rows, long count) {
        void release() {
            if (rows != null) {
                rows.release();
            }
        }

        private boolean hasOpenRows() {
            return rows != null && !rows.isClosed();
        }
    }

    /** Takes the outcome of an execution that has no other. */
    void setOnly(Outcome only) {
        current = only;
    }

    void add(Outcome next) {
        later = adding(later, next);
    }

    @Nullable
    SkeinResultSet rows() {
        return current.rows;
    }

    /** The current update count, or -1 for rows and after the last outcome. */
    long count() {
        return current.rows == null ? current.count : NONE.count;
    }

    boolean hasMore() {
        return later != null && !later.isEmpty();
    }

    /** Whether the current outcome or a later one has rows that are open. */
    boolean hasRowsAhead() {
        return current.hasOpenRows() || anyHasOpenRows(later);
    }

    boolean hasOpenRows() {
        return hasRowsAhead() || anyHasOpenRows(kept);
    }

    /** @param closing as {@link Statement#getMoreResults(int)} takes it */
    void advance(int closing) {
        if (closing == Statement.KEEP_CURRENT_RESULT) {
            kept = adding(kept, current);
        } else {
            current.release();
        }
        if (closing == Statement.CLOSE_ALL_RESULTS) {
            release(kept);
        }
        current = Objects.requireNonNullElse(poll(later), NONE);
    }

    /** Closes all rows and forgets all outcomes. Returns how many rows those that had not been reached wrote. */
    long clear() {
        current.release();
        current = NONE;
        release(kept);
        return release(later);
    }

    private static Queue<Outcome> adding(@Nullable Queue<Outcome> outcomes, Outcome last) {
        Queue<Outcome> queue = Objects.requireNonNullElseGet(outcomes, ConcurrentLinkedQueue::new);
        queue.add(last);
        return queue;
    }

    private static @Nullable Outcome poll(@Nullable Queue<Outcome> outcomes) {
        return outcomes == null ? null : outcomes.poll();
    }

    private static boolean anyHasOpenRows(@Nullable Queue<Outcome> outcomes) {
        return outcomes != null && outcomes.stream().anyMatch(Outcome::hasOpenRows);
    }

    private static long release(@Nullable Queue<Outcome> outcomes) {
        long written = 0;
        for (Outcome each = poll(outcomes); each != null; each = poll(outcomes)) {
            each.release();
            written += each.count;
        }
        return written;
    }
}
