package io.skein.exec.operator.sort;

import io.skein.core.plan.Plan;
import io.skein.exec.operator.Barrier;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.SharedState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the participants of one Sort node share: their rows, a top-N's boundary, and the key ranges that they merge. */
public final class SortTeam implements SharedState {
    /** A range is about as much as a ring holds, so that workers can merge ahead of the leader. */
    private static final int BATCHES_PER_RANGE = 2;

    /** With fewer, the leader merges them all in less time than cutting takes. */
    private static final int FEWEST_RANGES = 4;

    final KeyedRows keyed;
    final AtomicReference<TopRows.@Nullable Boundary> boundary = new AtomicReference<>();

    private final List<Sorter> sorters = new ArrayList<>();
    private final Barrier sorted;
    private final AtomicInteger nextRange = new AtomicInteger();
    private boolean mergeAllowed;
    private long rowsToSkip;
    private @Nullable KeyRanges ranges;

    public SortTeam(Plan.Sort plan, int parties) {
        this.keyed = new KeyedRows(plan.types(), plan.keys());
        this.sorted = new Barrier(parties);
    }

    /**
     * Lets rows change participants, and the first so many of them all be dropped. A Gather Merge directly above calls
     * it before any participant starts.
     */
    public void allowParallelMerge(long skip) {
        mergeAllowed = true;
        rowsToSkip = skip;
    }

    /** How many ranges the participants merge; 0 if each yields its own rows. Known once any has yielded or ended. */
    public int rangeCount() {
        return ranges == null ? 0 : ranges.size();
    }

    @Override
    public synchronized void close() {
        sorters.forEach(Sorter::close);
    }

    boolean isMergeAllowed() {
        return mergeAllowed;
    }

    /** Takes over a finished sorter. The last of the parties to arrive decides how they go on, and wakes the others. */
    synchronized void arrive(Sorter sorter, Participant participant) {
        sorters.add(sorter);
        sorted.arrive(participant.strand(), () -> cutIfWorthwhile(participant.batchSize()));
    }

    private void cutIfWorthwhile(int batchSize) {
        int parties = sorters.size();
        long rows = sorters.stream().mapToLong(Sorter::rows).sum();
        long rowsPerRange = (long) batchSize * Math.max(BATCHES_PER_RANGE, parties / 4);
        // Small ranges would read each frame of a file many times, so a sorter that has spilled merges its own runs.
        if (parties > 1
                && rows >= FEWEST_RANGES * rowsPerRange
                && sorters.stream().noneMatch(Sorter::hasSpilled)) {
            ranges = KeyRanges.cut(sorters, rowsPerRange);
        }
    }

    boolean isComplete() {
        return sorted.isOpen();
    }

    @Nullable
    KeyRanges ranges() {
        return ranges;
    }

    /** The number of a range that no one else merges. It may lie beyond the last. */
    int claimRange() {
        return nextRange.getAndIncrement();
    }

    long rowsToSkip() {
        return rowsToSkip;
    }
}
