package io.skein.exec.operator.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.partition.PartitionWalk;
import io.skein.core.transaction.Snapshot;
import io.skein.exec.operator.SharedState;
import io.skein.exec.operator.scan.OpenPartition;
import org.jspecify.annotations.Nullable;

/** Deals out the leaves that survive, in order, to any number of participants. */
final class PartitionQueue implements SharedState {
    private final PartitionWalk survivors;
    private final Snapshot snapshot;
    private final boolean shared;
    private @Nullable OpenPartition current;
    private int opened;

    /** @param shared whether the participants read each leaf together, rather than one each */
    PartitionQueue(PartitionWalk survivors, Snapshot snapshot, boolean shared) {
        this.survivors = survivors;
        this.snapshot = snapshot;
        this.shared = shared;
    }

    /** The leaf for a participant that has finished another, or has had none yet. Null if none is left. */
    synchronized @Nullable OpenPartition after(@Nullable OpenPartition finished) {
        if (!shared || current == null || current == finished) {
            PartitionTree leaf = survivors.next();
            current = leaf == null ? null : new OpenPartition(leaf, snapshot, shared);
            opened++;
        }
        return current;
    }

    /** How many leaves have been read, with the part of the last. */
    synchronized double leavesRead() {
        return current == null ? opened : opened - 1 + current.fractionTaken();
    }
}
