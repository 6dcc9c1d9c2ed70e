package io.skein.exec.aggregate;

import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;

/** Groups that are found by their keys: filled with rows, then drained, then filled again. It serves one run. */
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

    boolean isHashing() {
        return lookup.isHashing();
    }

    /** Adds a batch, unless there is no memory for it. If this is empty, there always is. */
    boolean tryAdd(Batch input) {
        boolean required = table.size() < batchSize && table.heapBytes() < FEWEST_BYTES;
        int[] groupOfRow = required || !table.isOverdrawn() ? lookup.assign(groups.keysOf(input), required) : null;
        if (groupOfRow == null) {
            return false;
        }
        rows += input.size();
        // Bringing a group's rows together costs about as much as one call saves by it.
        if (groups.callCount() > 1) {
            grouped.cluster(groupOfRow, input.size(), table.size());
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
        int count = Math.min(Groups.perBatch(table, batchSize), table.size() - drained);
        if (count == 0) {
            lookup.clear();
            rows = 0;
            drained = 0;
            return Batch.END;
        }
        drained += count;
        return groups.export(drained - count, count, asStates);
    }

    /** Frees the memory of groups that have been drained, or are of no more use. */
    void release() {
        lookup.release();
        rows = 0;
        drained = 0;
    }
}
