package io.skein.planner.logical.joinorder;

import io.skein.planner.estimate.Estimator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Looks for the cheapest order of one join graph. */
final class JoinOrderSearch {
    private static final int MOST_EXHAUSTIVE = 10;

    /** Ten tables in a chain need 165 pairings, but ten on one key need 28,501. */
    private static final int MOST_PAIRINGS = 3000;

    /** Comparing all pairs takes time with the cube of their number. */
    private static final int MOST_GREEDY = 48;

    private static final int CANDIDATES = 8;

    private final JoinPairing pairing;
    private final List<JoinTree> leaves;

    JoinOrderSearch(JoinGraph graph, JoinPairing pairing, Estimator estimator) {
        this.pairing = pairing;
        this.leaves = graph.vertices().stream()
                .<JoinTree>map(vertex ->
                        new JoinTree.Leaf(vertex, ImmutableBitSet.of(vertex.index()), estimator.rows(vertex.node())))
                .toList();
    }

    JoinTree cheapest() {
        JoinTree exhaustive = leaves.size() <= MOST_EXHAUSTIVE ? exhaustive() : null;
        if (exhaustive != null) {
            return exhaustive;
        }
        return leaves.size() <= MOST_GREEDY ? greedy() : grown();
    }

    /** Starts from the smallest input, and adds the best of the few smallest that can come next. */
    private JoinTree grown() {
        List<JoinTree> waiting = new ArrayList<>(leaves);
        waiting.sort(Comparator.comparingDouble(JoinTree::rows));
        JoinTree tree =
                waiting.stream().filter(JoinPairing::canStandAlone).findFirst().orElseThrow();
        for (int joined = 1; joined < leaves.size(); joined++) {
            JoinTree sofar = tree;
            waiting.removeIf(leaf -> sofar.vertices().intersects(leaf.vertices()));
            ImmutableBitSet neighbours = pairing.neighbours(sofar);
            tree = bestJoin(sofar, waiting.stream().filter(leaf -> neighbours.intersects(leaf.vertices())))
                    .or(() -> bestJoin(sofar, waiting.stream()))
                    .orElseThrow();
        }
        return tree;
    }

    private Optional<JoinTree> bestJoin(JoinTree tree, Stream<JoinTree> others) {
        return others.flatMap(other -> Stream.ofNullable(pairing.join(tree, other)))
                .limit(CANDIDATES)
                .min(Comparator.comparingDouble(JoinTree::rows));
    }

    /** The best tree of each connected set, from those of its parts. Null if that takes too long, or a cross join. */
    private @Nullable JoinTree exhaustive() {
        @Nullable JoinTree[] best = new JoinTree[1 << leaves.size()];
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            best[1 << leaf] = leaves.get(leaf);
        }
        int pairings = 0;
        for (int set = 3; set < best.length && pairings < MOST_PAIRINGS; set++) {
            for (int part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
                JoinTree first = best[set ^ part];
                JoinTree second = best[part];
                if (first != null && second != null && pairing.areConnected(first, second)) {
                    best[set] = cheaper(best[set], pairing.join(first, second));
                    pairings++;
                }
            }
        }
        return best[best.length - 1];
    }

    private static @Nullable JoinTree cheaper(@Nullable JoinTree known, @Nullable JoinTree rival) {
        return known == null || (rival != null && rival.cost() < known.cost()) ? rival : known;
    }

    /** Takes the join with the smallest result first, and a cross join only when there is no other. */
    private JoinTree greedy() {
        List<JoinTree> trees = new ArrayList<>();
        List<JoinTree> possible = new ArrayList<>();
        for (JoinTree leaf : leaves) {
            possible.addAll(joinsOf(leaf, trees, true));
            trees.add(leaf);
        }
        while (trees.size() > 1) {
            JoinTree next = Collections.min(
                    possible.isEmpty() ? crossJoins(trees) : possible, Comparator.comparingDouble(JoinTree::rows));
            trees.removeIf(tree -> next.vertices().intersects(tree.vertices()));
            possible.removeIf(pair -> next.vertices().intersects(pair.vertices()));
            possible.addAll(joinsOf(next, trees, true));
            trees.add(next);
        }
        return trees.get(0);
    }

    /** Those of the smallest tree that has any. */
    private List<JoinTree> crossJoins(List<JoinTree> trees) {
        return trees.stream()
                .sorted(Comparator.comparingDouble(JoinTree::rows))
                .map(tree -> joinsOf(tree, trees, false))
                .filter(joins -> !joins.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private List<JoinTree> joinsOf(JoinTree tree, List<JoinTree> others, boolean connectedOnly) {
        List<JoinTree> joins = new ArrayList<>();
        for (JoinTree other : others) {
            boolean wanted = connectedOnly
                    ? pairing.areConnected(tree, other)
                    : !tree.vertices().equals(other.vertices());
            JoinTree pair = wanted ? pairing.join(other, tree) : null;
            if (pair != null) {
                joins.add(pair);
            }
        }
        return joins;
    }
}
