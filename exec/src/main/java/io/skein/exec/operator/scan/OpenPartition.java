package io.skein.exec.operator.scan;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.Snapshot;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A leaf that is being read, with the position of those who read it. */
public final class OpenPartition {
    private final PartitionTree leaf;
    private final TableView view;
    private final Morsels morsels;
    private final boolean shared;
    private @Nullable IndexWalk walk;

    /** @param shared whether several participants may read it */
    public OpenPartition(PartitionTree leaf, Snapshot snapshot, boolean shared) {
        this.leaf = leaf;
        this.view = snapshot.view(leaf);
        this.morsels = new Morsels(view);
        this.shared = shared;
    }

    public PartitionTree leaf() {
        return leaf;
    }

    /** How much of the leaf a sequential scan has taken, from 0 to 1. */
    public double fractionTaken() {
        return morsels.fractionTaken();
    }

    Morsels morsels() {
        return morsels;
    }

    /** A reader's own walk moves on to its next leaf, so one that others may still be using has to be new. */
    synchronized IndexWalk walk(IndexWalk own, Supplier<IndexWalk> fresh, long indexId) {
        if (walk == null) {
            walk = (shared ? fresh.get() : own).start(view, indexId);
        }
        return walk;
    }
}
