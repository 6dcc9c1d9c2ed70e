package io.skein.exec.operator.aggregate;

import io.skein.core.vector.Batch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows into fewer partial states in a table that stays in the cache, and flushes the table when it is full. If
 * that hardly reduced the rows, it passes the next ones straight through, and then tries again with a larger table.
 */
final class Reduction {
    /** If this many groups have had next to no row twice, there are far more than the largest table could hold. */
    private static final int TRIAL_GROUPS = (1 << 15) - Batch.MAX_ROWS;

    private static final double NEXT_TO_NO_REDUCTION = 1.02;
    private static final double WORTHWHILE_REDUCTION = 1.5;

    /** One more batch of new groups must not double the table. */
    static final int MOST_GROUPS = (1 << 18) - 2 * Batch.MAX_ROWS;

    private static final int ROWS_PASSED_PER_ROW_TRIED = 16;

    private final HashedGroups groups;
    private final Supplier<Batch> input;
    private @Nullable Batch refused;
    private boolean flushing;
    private boolean ended;
    private int trialGroups = TRIAL_GROUPS;
    private long rowsToPass;
    private long flushes;
    private long rowsPassed;

    Reduction(HashedGroups groups, Supplier<Batch> input) {
        this.groups = groups;
        this.input = input;
    }

    /** Flushes the groups, and then starts with a batch of the input for which they had no room. */
    void flushBefore(Batch batch) {
        refused = batch;
        flushing = true;
        flushes++;
        if (groups.rows() < groups.size() * WORTHWHILE_REDUCTION) {
            rowsToPass = groups.rows() * ROWS_PASSED_PER_ROW_TRIED;
            trialGroups = Math.min(2 * trialGroups, MOST_GROUPS);
        }
    }

    /** Keys and partial states, as an operator yields them. */
    Batch next() {
        while (true) {
            if (flushing) {
                Batch states = groups.drain(true);
                if (states.hasRows() || ended) {
                    return states;
                }
                flushing = false;
            }
            Batch batch = refused == null ? input.get() : refused;
            refused = null;
            if (batch.isPending()) {
                return batch;
            } else if (batch.isEnd()) {
                ended = true;
                flushing = true;
            } else if (rowsToPass > 0) {
                rowsToPass -= batch.size();
                rowsPassed += batch.size();
                return groups.passThrough(batch);
            } else if (isLargeEnough() || !groups.tryAdd(batch)) {
                flushBefore(batch);
            }
        }
    }

    long flushes() {
        return flushes;
    }

    long rowsPassed() {
        return rowsPassed;
    }

    private boolean isLargeEnough() {
        boolean inVain = groups.rows() < groups.size() * NEXT_TO_NO_REDUCTION;
        return groups.size() >= (inVain || groups.isAscending() ? trialGroups : MOST_GROUPS);
    }
}
