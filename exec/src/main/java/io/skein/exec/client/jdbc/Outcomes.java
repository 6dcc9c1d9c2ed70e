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

    private final Queue<Outcome> later = new ConcurrentLinkedQueue<>();

    /** Those that the application has moved past but keeps open. */
    private final Queue<Outcome> kept = new ConcurrentLinkedQueue<>();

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
        later.add(next);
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
        return !later.isEmpty();
    }

    /** Whether the current outcome or a later one has rows that are open. */
    boolean hasRowsAhead() {
        return current.hasOpenRows() || (hasMore() && later.stream().anyMatch(Outcome::hasOpenRows));
    }

    boolean hasOpenRows() {
        return hasRowsAhead() || kept.stream().anyMatch(Outcome::hasOpenRows);
    }

    /** @param closing as {@link Statement#getMoreResults(int)} takes it */
    void advance(int closing) {
        if (closing == Statement.KEEP_CURRENT_RESULT) {
            kept.add(current);
        } else {
            current.release();
        }
        if (closing == Statement.CLOSE_ALL_RESULTS) {
            release(kept);
        }
        current = Objects.requireNonNullElse(later.poll(), NONE);
    }

    /** Closes all rows and forgets all outcomes. Returns how many rows those that had not been reached wrote. */
    long clear() {
        current.release();
        current = NONE;
        release(kept);
        return release(later);
    }

    private static long release(Queue<Outcome> outcomes) {
        long written = 0;
        for (Outcome each = outcomes.poll(); each != null; each = outcomes.poll()) {
            each.release();
            written += each.count;
        }
        return written;
    }
}
