package io.skein.planner.joinorder;

import io.skein.planner.estimate.Estimator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Looks for the cheapest order of one join graph. */
final class JoinSearch {
    private static final int MOST_EXHAUSTIVE = 10;

    private final JoinPairing pairing;
    private final List<JoinTree> leaves;

    JoinSearch(JoinGraph graph, Estimator estimator) {
        this.pairing = new JoinPairing(graph, estimator);
        this.leaves = graph.vertices().stream()
                .<JoinTree>map(vertex ->
                        new JoinTree.Leaf(vertex, ImmutableBitSet.of(vertex.index()), estimator.rows(vertex.node())))
                .toList();
    }

    JoinTree cheapest() {
        JoinTree exhaustive = leaves.size() <= MOST_EXHAUSTIVE ? exhaustive() : null;
        return exhaustive != null ? exhaustive : greedy();
    }

    /** The best tree of each connected set, from those of its parts. Null if the whole graph needs a cross join. */
    private @Nullable JoinTree exhaustive() {
        @Nullable JoinTree[] best = new JoinTree[1 << leaves.size()];
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            best[1 << leaf] = leaves.get(leaf);
        }
        for (int set = 3; set < best.length; set++) {
            for (int part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
                JoinTree first = best[set ^ part];
                JoinTree second = best[part];
                JoinTree pair = first == null || second == null || !pairing.areConnected(first, second)
                        ? null
                        : pairing.join(first, second);
                JoinTree known = best[set];
                if (pair != null && (known == null || pair.cost() < known.cost())) {
                    best[set] = pair;
                }
            }
        }
        return best[best.length - 1];
    }

    private JoinTree greedy() {
        List<JoinTree> trees = new ArrayList<>(leaves);
        while (trees.size() > 1) {
            JoinTree connected = smallestJoin(trees, true);
            JoinTree next = connected != null ? connected : Objects.requireNonNull(smallestJoin(trees, false));
            trees.removeIf(tree -> next.vertices().intersects(tree.vertices()));
            trees.add(next);
        }
        return trees.get(0);
    }

    private @Nullable JoinTree smallestJoin(List<JoinTree> trees, boolean connectedOnly) {
        JoinTree smallest = null;
        for (int i = 0; i < trees.size(); i++) {
            ImmutableBitSet neighbours = pairing.neighbours(trees.get(i));
            for (JoinTree other : trees.subList(i + 1, trees.size())) {
                JoinTree pair = connectedOnly && !neighbours.intersects(other.vertices())
                        ? null
                        : pairing.join(trees.get(i), other);
                if (pair != null && (smallest == null || pair.rows() < smallest.rows())) {
                    smallest = pair;
                }
            }
        }
        return smallest;
    }
}
