package io.skein.core.plan.partition;

import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.evaluate.Bindings;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the pruning steps of one scan, as often as their values change. It serves one thread at a time. */
public final class Pruner {
    private final PartitionTree tree;
    private final @Nullable Bindings bindings;
    private final int[] rootKey;
    private final boolean orderedByOneColumn;
    private final IdentityHashMap<PruneStep.Compare, ComparedValues> comparisons = new IdentityHashMap<>(2);

    /** Mostly there is just one, which then takes no hashing to find. */
    private @Nullable ComparedValues last;

    /** Without bindings, only the steps that were evaluated when the plan was made rule anything out. */
    public Pruner(PartitionTree tree, @Nullable Bindings bindings) {
        this.tree = tree;
        this.bindings = bindings;
        this.rootKey = positionsOf(tree.key());
        this.orderedByOneColumn = rootKey.length == 1 && tree.strategy() != PartitionKey.Strategy.HASH;
    }

    /** The leaves that survive, in the order of their bounds or against it, and each default partition after its siblings. */
    public PartitionWalk walk(PruneStep step, boolean backward) {
        return new PartitionWalk(tree, rootStretches(step), backward, new Below(step));
    }

    /** The stretches of the tables below the root. Those with the same key share one evaluation of the steps. */
    private final class Below implements Function<PartitionTree, KeySet> {
        private final PruneStep step;
        private @Nullable Map<List<String>, Region> regions;

        Below(PruneStep step) {
            this.step = step;
        }

        @Override
        public KeySet apply(PartitionTree table) {
            if (regions == null) {
                regions = new HashMap<>();
            }
            return regions.computeIfAbsent(table.key(), key -> region(step, positionsOf(key)))
                    .stretchesIn(table);
        }
    }

    /** A look-up compares the only key column with one value, and needs no region. */
    private KeySet rootStretches(PruneStep step) {
        return orderedByOneColumn
                        && step instanceof PruneStep.Compare compare
                        && compare.column().index() == rootKey[0]
                ? values(step)
                : region(step, rootKey).stretchesIn(tree);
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
        ComparedValues compared = last != null && last.isOf(compare) ? last : comparisons.get(compare);
        if (compared == null) {
            compared = new ComparedValues(compare, bindings);
            comparisons.put(compare, compared);
        }
        last = compared;
        return compared.evaluate();
    }
}
