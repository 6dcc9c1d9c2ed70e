package io.skein.core.plan;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.partition.PruneStep;
import java.util.List;

/**
 * The partitions that a {@link Plan.PartitionAppend} runs its input on.
 *
 * @param sources the table that is pruned, and then those that are joined to it, which have the same bounds
 * @param positions for each column that the node yields, the column of the first table that it equals, or -1
 * @param expected how many leaves the planner expects to survive
 * @param ordered whether those that can survive follow each other in the order of the key
 */
public record PartitionSet(
        List<Source> sources, PruneStep pruning, List<Integer> positions, double expected, boolean ordered) {
    /** A partitioned table, and the slot in which its {@link Plan.PartitionScan} finds the leaf to read. */
    public record Source(PartitionTree tree, int slot) {}

    /** How the rows of the leaves come together. */
    public enum Order {
        FORWARD,
        BACKWARD,
        MERGED
    }

    /** The table that is pruned. */
    public PartitionTree tree() {
        return sources.get(0).tree();
    }

    public PartitionSet withPositions(List<Integer> changed) {
        return new PartitionSet(sources, pruning, changed, expected, ordered);
    }
}
