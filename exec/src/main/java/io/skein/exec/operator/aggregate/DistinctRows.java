package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import java.util.BitSet;
import java.util.List;

/** A set of whole rows that says which rows are new to it. Each row must be answered at once, so it is not partitioned: what the budget has no room for is paged. */
public final class DistinctRows implements AutoCloseable {
    private final StateTable table = new StateTable();
    private final GroupTable groups;
    private final BitSet taken = new BitSet();

    public DistinctRows(List<SqlType> types, Participant participant) {
        MemoryAccount memory = participant.workMemory();
        table.open(memory);
        groups = new GroupTable(new GroupKeys(types, table), table, memory, HashedGroups.collides(participant));
    }

    /** Adds a batch's rows, writes the numbers of those that were not in the set before, and returns how many. */
    public int addAll(Batch batch, int[] newRows) {
        int known = table.size();
        int[] groupOfRow = groups.assign(batch);
        taken.clear();
        int count = 0;
        for (int row = 0; row < batch.size(); row++) {
            int added = groupOfRow[row] - known;
            if (added >= 0 && !taken.get(added)) {
                taken.set(added);
                newRows[count++] = row;
            }
        }
        return count;
    }

    /** Frees the set, which is then empty. */
    @Override
    public void close() {
        groups.release();
    }
}
