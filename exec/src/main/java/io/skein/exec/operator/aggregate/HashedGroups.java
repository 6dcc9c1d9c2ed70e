package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.function.LongPredicate;

/**
 * Groups that are found by their keys: filled with rows, then drained, then filled again. It serves one run.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on aggregation in the TPC-H benchmark.
 */
final class HashedGroups {
    /** A table is not called full before it has a batch's worth of groups or of bytes, so that a spill makes progress. */
    private static final long FEWEST_BYTES = BytesVector.BATCH_BYTES / 4;

    private final Groups groups;
    private final StateTable table;
    private final GroupTable lookup;
    private final GroupedRows grouped = new GroupedRows();
    private final Batch passed;
    private final int batchSize;
    private long rows;
    private int drained;

    HashedGroups(Grouping grouping, Participant participant, MemoryAccount memory) {
        this.groups = new Groups(grouping, participant.environment());
        this.table = groups.table();
        this.lookup = new GroupTable(groups.keys(), table, memory, collides(participant));
        this.passed = new Batch(new Vector[grouping.outputTypes(true).size()]);
        this.batchSize = participant.batchSize();
        table.open(memory);
    }

    static boolean collides(Participant participant) {
        return participant.execution().settings().get(Setting.DEBUG_COLLIDING_HASHES);
    }

    /** As {@link GroupTable#expect}. */
    void expect(long groupCount) {
        lookup.expect(groupCount);
    }

    int size() {
        return table.size();
    }

    /** The rows that went into the present groups. */
    long rows() {
        return rows;
    }

    boolean isAscending() {
        return lookup.isAscending();
    }

    /** Of ascending groups from this one on: the first whose first key passes a test that all later ones pass too. */
    int firstFrom(int start, LongPredicate test) {
        int low = start;
        int high = start;
        // It is mostly near, so the steps double before they halve.
        for (long step = 1; high < size() && !test.test(groups.keys().firstKeyOf(high)); step *= 2) {
            low = high + 1;
            high = (int) Math.min(size(), high + step);
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(groups.keys().firstKeyOf(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Adds a batch, unless there is no memory for it. If this is empty, there always is. */
    boolean tryAdd(Batch input) {
        return NotInlined.get(() -> add(input));
    }

    private boolean add(Batch input) {
        boolean required = table.size() < batchSize && table.heapBytes() < FEWEST_BYTES;
        int[] groupOfRow = required || !table.isOverdrawn() ? lookup.assign(groups.keysOf(input), required) : null;
        if (groupOfRow == null) {
            return false;
        }
        rows += input.size();
        // Bringing a group's rows together costs about as much as one call saves by it.
        if (groups.callCount() > 1) {
            NotInlined.run(() -> grouped.cluster(groupOfRow, input.size(), table.size()));
        } else {
            grouped.assign(groupOfRow, input.size());
        }
        groups.accumulate(input, grouped);
        return true;
    }

    /** Each row of a batch as a partial state of its own. This must be empty, and stays so. */
    Batch passThrough(Batch input) {
        table.growTo(input.size());
        groups.accumulate(input, grouped.assignEachItsOwn(input.size()));
        Batch states = groups.exportCalls(0, input.size(), true);
        table.clear();
        Batch keys = groups.keysOf(input);
        System.arraycopy(states.columns(), 0, passed.columns(), 0, states.width());
        System.arraycopy(keys.columns(), 0, passed.columns(), 0, keys.width());
        return passed.withSize(input.size());
    }

    /** The next groups, or {@link Batch#END} when all have left and this is empty again. */
    Batch drain(boolean asStates) {
        if (drained == table.size()) {
            lookup.clear();
            rows = 0;
            drained = 0;
            return Batch.END;
        }
        Batch batch = export(drained, table.size(), asStates);
        drained += batch.size();
        return batch;
    }

    /** As {@link #drain} for results, but leaves out many groups that cannot make the top. */
    Batch drainTop(TopGroups top) {
        while (drained < table.size()) {
            int count = Math.min(Groups.perBatch(table, batchSize), table.size() - drained);
            top.narrow(groups, drained, count);
            drained += count;
            if (top.first() < top.end()) {
                return export(top.first(), top.end(), false);
            }
        }
        return drain(false);
    }

    /** As many of a range of groups as make a batch. */
    Batch export(int from, int to, boolean asStates) {
        return NotInlined.get(
                () -> groups.export(from, Math.min(Groups.perBatch(table, batchSize), to - from), asStates));
    }

    /** Frees the memory of groups that have been drained, or are of no more use. */
    void release() {
        lookup.release();
        rows = 0;
        drained = 0;
    }
}
