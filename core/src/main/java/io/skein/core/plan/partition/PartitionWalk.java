package io.skein.core.plan.partition;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.Partitions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Yields the leaves below a table whose bounds meet some stretches, each once. It searches only when it is asked. */
public final class PartitionWalk {
    private final Partitions partitions;
    private final KeySet stretches;
    private final boolean backward;
    private final Function<PartitionTree, KeySet> stretchesBelow;
    private int finishedStretches;

    /** The far end of the last entry, which may reach into the next stretches. */
    private byte @Nullable [] reached;

    private boolean owesDefault;
    private @Nullable Set<PartitionTree> listsSeen;
    private @Nullable PartitionWalk below;

    PartitionWalk(
            PartitionTree table, KeySet stretches, boolean backward, Function<PartitionTree, KeySet> stretchesBelow) {
        this.partitions = table.partitions();
        this.stretches = stretches;
        this.backward = backward;
        this.stretchesBelow = stretchesBelow;
    }

    /** Null at the end. */
    public @Nullable PartitionTree next() {
        while (true) {
            PartitionTree leaf = below == null ? null : below.next();
            if (leaf != null) {
                return leaf;
            }
            PartitionTree partition = nextPartition();
            if (partition == null || partition.isLeaf()) {
                return partition;
            }
            below = new PartitionWalk(partition, stretchesBelow.apply(partition), backward, stretchesBelow);
        }
    }

    /** The next leaves, up to a number. */
    public List<PartitionTree> take(int most) {
        List<PartitionTree> leaves = new ArrayList<>();
        while (leaves.size() < most) {
            PartitionTree leaf = next();
            if (leaf == null) {
                break;
            }
            leaves.add(leaf);
        }
        return leaves;
    }

    private @Nullable PartitionTree nextPartition() {
        while (finishedStretches < stretches.size()) {
            BoundMap.Entry entry = nextIn(backward ? stretches.size() - 1 - finishedStretches : finishedStretches);
            if (entry == null) {
                finishedStretches++;
            } else if (isNew(entry.partition())) {
                return entry.partition();
            }
        }
        PartitionTree last = owesDefault ? partitions.fallback() : null;
        owesDefault = false;
        return last;
    }

    /** Takes note of any gap that it passes, since the keys there are the default partition's. */
    private BoundMap.@Nullable Entry nextIn(int stretch) {
        byte[] start = backward ? stretches.to(stretch) : stretches.from(stretch);
        byte[] end = backward ? stretches.from(stretch) : stretches.to(stretch);
        byte[] position = reached != null && precedes(start, reached) ? reached : start;
        if (!precedes(position, end)) {
            return null;
        }
        BoundMap.Entry entry = backward
                ? partitions.bounds().before(position)
                : partitions.bounds().atOrAfter(position);
        byte[] near = entry == null ? end : backward ? entry.to() : entry.from();
        owesDefault |= precedes(position, near);
        if (entry == null || !precedes(near, end)) {
            return null;
        }
        reached = backward ? entry.from() : entry.to();
        return entry;
    }

    private boolean precedes(byte[] first, byte[] second) {
        int order = Arrays.compareUnsigned(first, second);
        return backward ? order > 0 : order < 0;
    }

    /** Only a partition with several values has more than one entry. */
    private boolean isNew(PartitionTree partition) {
        if (partitions.summary().unordered() == 0 || !(partition.bound() instanceof PartitionBound.Values)) {
            return true;
        }
        if (listsSeen == null) {
            listsSeen = new HashSet<>();
        }
        return listsSeen.add(partition);
    }
}
