package io.skein.exec.operator.sort;

import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import io.skein.exec.runtime.buffer.BatchSpool;
import org.jspecify.annotations.Nullable;

/**
 * One run of a Sort node by one participant: it takes in all rows, perhaps waits for its team, and yields them.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on sorting in the TPC-H benchmark.
 */
final class Sorting {
    static final long UNBOUNDED = Long.MAX_VALUE;

    private final Plan.Sort plan;
    private final Participant participant;
    private final Operator input;
    private final SortTeam team;
    private final MemoryAccount memory;
    private final long bound;
    private final @Nullable TopRows top;
    private Sorter sorter;
    private @Nullable Sorter spare;
    private @Nullable SortedReader reader;
    private @Nullable RangeSpool ahead;
    private boolean inputEnded;
    private boolean sorted;
    private long rowsToSkip;

    Sorting(Plan.Sort plan, Participant participant, Operator input, SortTeam team, long bound, long skip) {
        this.plan = plan;
        this.participant = participant;
        this.input = input;
        this.team = team;
        this.memory = participant.workMemory();
        this.bound = bound;
        this.top = bound == UNBOUNDED ? null : new TopRows(team.keyed, bound, team.boundary);
        this.sorter = newSorter();
        this.rowsToSkip = skip;
        if (top != null) {
            input.dropAfter(plan.keys().get(0), top::lastValue);
        }
    }

    Batch next() {
        if (reader == null) {
            if (!sort() || (team.isMergeAllowed() && !team.isComplete())) {
                return Batch.PENDING;
            }
            reader = NotInlined.get(this::openReader);
        }
        while (!participant.shouldYield()) {
            if (rowsToSkip > 0) {
                int skipped = reader.skip(rowsToSkip);
                rowsToSkip = skipped == 0 ? 0 : rowsToSkip - skipped;
            } else {
                Batch batch = NotInlined.get(ahead == null ? reader::next : ahead::step);
                if (batch.hasRows() || (batch.isEnd() && !claimRange(reader))) {
                    return batch;
                }
            }
        }
        return Batch.PENDING;
    }

    void close() {
        if (ahead != null) {
            ahead.close();
        }
        if (reader != null) {
            reader.close();
        }
        if (spare != null) {
            spare.close();
        }
        // Others may still be merging the rows of a sorter that the team has taken over.
        if (!sorted || !team.isMergeAllowed()) {
            sorter.close();
        }
    }

    /** Goes on with reading and sorting the input; true once that is done. */
    private boolean sort() {
        while (!sorted) {
            if (NotInlined.get(sorter::work)) {
                if (participant.shouldYield()) {
                    return false;
                }
            } else if (inputEnded) {
                sorted = true;
                participant.describe(plan, this::method);
                if (team.isMergeAllowed()) {
                    team.arrive(sorter, participant);
                }
            } else if (!pull()) {
                return false;
            }
        }
        return true;
    }

    private boolean pull() {
        Batch batch = input.next();
        if (batch.hasRows()) {
            Batch wanted = top == null ? batch : NotInlined.get(() -> top.filter(batch));
            NotInlined.run(() -> add(wanted));
        } else if (batch.isEnd()) {
            inputEnded = true;
            // What the input holds, such as a join's table, is better spent on merging.
            input.close();
            sorter.endInput(1);
        }
        return !batch.isPending();
    }

    private void add(Batch batch) {
        if (!batch.hasRows()) {
            return;
        }
        if (top == null) {
            sorter.offer(batch);
            return;
        }
        sorter.add(batch);
        if (top.isOverfull(sorter)) {
            Sorter full = sorter;
            sorter = spare == null ? newSorter() : spare;
            spare = full;
            NotInlined.run(() -> top.trim(full, sorter, participant.strand()::checkCancelled));
        }
    }

    private Sorter newSorter() {

        return new Sorter(team.keyed, memory, participant.strand()::checkCancelled);
    }

    private SortedReader openReader() {
        int batchSize = (int) Math.min(participant.batchSize(), bound);
        KeyRanges ranges = team.ranges();
        if (ranges == null) {
            return sorter.reader(batchSize);
        }
        SortedReader merging = ranges.reader(memory, batchSize);
        merging.seek(KeyBoundary.FIRST, KeyBoundary.FIRST);
        // The leader's rows pass through no ring, and are merged only when the Gather Merge asks for them.
        if (ranges.readsFiles() && participant.index() > 0) {
            ahead = new RangeSpool(merging, new BatchSpool(plan.types(), memory));
        }
        return merging;
    }

    /** Turns the reader to a range that is yet to be merged, if there is one. */
    private boolean claimRange(SortedReader merging) {
        KeyRanges ranges = team.ranges();
        if (ranges == null) {
            return false;
        }
        int range = team.claimRange();
        if (range >= ranges.size()) {
            return false;
        }
        ranges.seek(merging, range);
        rowsToSkip = team.rowsToSkip() == 0 ? 0 : Math.max(0, team.rowsToSkip() - ranges.rowsBefore(range, memory));
        return true;
    }

    private String method() {
        if (sorter.hasSpilled()) {
            return "Sort Method: external merge  Disk: " + Profile.kilobytes(sorter.diskBytes());
        }
        boolean trimmed = top != null && team.boundary.get() != null;
        return "Sort Method: " + (trimmed ? "top-N " : "") + "radix sort  Memory: " + Profile.kilobytes(memory.peak());
    }
}
