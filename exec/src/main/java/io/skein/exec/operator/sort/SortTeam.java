package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.exec.operator.Barrier;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.SharedState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the participants of one Sort node share: their rows, a top-N's boundary, and the key ranges that they merge. */
public final class SortTeam implements SharedState {
    /** A range is about as much as a ring holds, so that workers can merge ahead of the leader. */
    private static final int BATCHES_PER_RANGE = 2;

    /** With fewer, the leader merges them all in less time than cutting takes. */
    private static final int FEWEST_RANGES = 4;

    /** With fewer participants, the leader merges their results about as fast as they read their own files. */
    private static final int FEWEST_PARTIES_FOR_FILES = 4;

    /** A frame in which a range ends is read again for the next, so a range should span about so many of each run. */
    private static final int FRAMES_PER_RANGE = 8;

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
        sorted.arrive(participant.strand(), () -> cutIfWorthwhile(participant));
    }

    private void cutIfWorthwhile(Participant participant) {
        int parties = sorters.size();
        long rowsPerRange = (long) participant.batchSize() * Math.max(BATCHES_PER_RANGE, parties / 4);
        List<Sorter> spilled = sorters.stream().filter(Sorter::hasSpilled).toList();
        if (!spilled.isEmpty()) {
            long rangeBytes = parties < FEWEST_PARTIES_FOR_FILES ? 0 : affordableRangeBytes(participant);
            if (rangeBytes == 0) {
                return;
            }
            long rowBytes = sum(spilled, Sorter::diskBytes) / sum(spilled, Sorter::rows);
            rowsPerRange = Math.max(1, rangeBytes / rowBytes);
        }
        if (parties > 1 && sum(sorters, Sorter::rows) >= FEWEST_RANGES * rowsPerRange) {
            ranges = KeyRanges.cut(sorters, rowsPerRange);
        }
    }

    /**
     * To merge spilled runs by range, each participant needs a buffer for every run of the team, and room for a merged
     * range. Returns the size of a range, or 0 if the memory is not there.
     */
    private long affordableRangeBytes(Participant participant) {
        long buffers = sum(sorters, Sorter::bufferBytes);
        long rangeBytes =
                Math.min(FRAMES_PER_RANGE * buffers, participant.workMemory().limit() / 2);
        long needed = sorters.size() * (buffers + rangeBytes);
        MemoryAccount statement = participant.execution().memory();
        if (rangeBytes < 2 * buffers || !statement.tryReserve(needed)) {
            return 0;
        }
        statement.release(needed);
        return rangeBytes;
    }

    private static long sum(List<Sorter> sorters, ToLongFunction<Sorter> measure) {
        return sorters.stream().mapToLong(measure).sum();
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
