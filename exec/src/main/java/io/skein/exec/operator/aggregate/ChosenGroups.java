package io.skein.exec.operator.aggregate;

import io.skein.core.vector.Batch;
import java.util.BitSet;

/** Yields some of the groups of a table, a stretch at a time. */
final class ChosenGroups {
    private final HashedGroups groups;
    private final BitSet chosen;
    private final boolean asStates;
    private int next;

    ChosenGroups(HashedGroups groups, BitSet chosen, boolean asStates) {
        this.groups = groups;
        this.chosen = chosen;
        this.asStates = asStates;
    }

    /** The next groups, or {@link Batch#END}. */
    Batch next() {
        int first = chosen.nextSetBit(next);
        if (first < 0) {
            return Batch.END;
        }
        Batch batch = groups.export(first, chosen.nextClearBit(first), asStates);
        next = first + batch.size();
        return batch;
    }
}
