package io.skein.core.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.evaluate.Bindings;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the pruning steps of one scan, as often as their values change. It serves one thread at a time. */
public final class Pruner {
    private final PartitionTree tree;
    private final @Nullable Bindings bindings;
    private final int[] rootKey;
    private final IdentityHashMap<PruneStep.Compare, ComparedValues> comparisons = new IdentityHashMap<>(2);

    /** Without bindings, only the steps that were evaluated when the plan was made rule anything out. */
    public Pruner(PartitionTree tree, @Nullable Bindings bindings) {
        this.tree = tree;
        this.bindings = bindings;
        this.rootKey = positionsOf(tree.key());
    }

    /** The leaves that survive, in the order of their bounds or against it, and each default partition after its siblings. */
    public PartitionWalk walk(PruneStep step, boolean backward) {
        Map<List<String>, Region> regions = new HashMap<>(0);
        return new PartitionWalk(
                tree,
                region(step, rootKey).stretchesIn(tree),
                backward,
                below -> regions.computeIfAbsent(below.key(), key -> region(step, positionsOf(key)))
                        .stretchesIn(below));
    }

    private int[] positionsOf(List<String> key) {
        return key.stream().mapToInt(tree.table()::positionOf).toArray();
    }

    private Region region(PruneStep step, int[] key) {
        if (step instanceof PruneStep.And and) {
            Region region = Region.all(key.length);
            for (PruneStep part : and.steps()) {
                region = region.intersect(region(part, key));
            }
            return region;
        }
        if (step instanceof PruneStep.Or or) {
            return Region.union(
                    key.length,
                    or.steps().stream().map(part -> region(part, key)).toList());
        }
        int position = step instanceof PruneStep.Known known
                ? known.position()
                : ((PruneStep.Compare) step).column().index();
        for (int column = 0; column < key.length; column++) {
            if (key[column] == position) {
                return Region.of(key.length, column, values(step));
            }
        }
        return Region.all(key.length);
    }

    private KeySet values(PruneStep step) {
        if (!(step instanceof PruneStep.Compare compare)) {
            return ((PruneStep.Known) step).values();
        }
        if (bindings == null) {
            return KeySet.ALL;
        }
        ComparedValues compared = comparisons.get(compare);
        if (compared == null) {
            compared = new ComparedValues(compare, bindings);
            comparisons.put(compare, compared);
        }
        return compared.evaluate();
    }
}
