package io.skein.planner.logical.joinorder;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimate;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.estimate.JoinSize;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.physical.cost.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Joins two trees of one graph: finds the conjuncts that apply, and estimates the result. */
final class JoinPairing {
    private final JoinGraph graph;
    private final Estimator estimator;
    private final Estimate all;

    /** For each vertex, the width of its columns that are read above the joins. */
    private final double[] payloads;

    private final List<ImmutableBitSet> neighboursOfVertex = new ArrayList<>();
    private final Map<ImmutableBitSet, ImmutableBitSet> neighboursOfSet = new HashMap<>();
    private final Map<RexNode, Double> selectivities = new HashMap<>();
    private final List<EqualColumns> equalities = new ArrayList<>();

    /** @param columns those with the fewest values first */
    private record EqualColumns(List<Integer> columns, ImmutableBitSet vertices) {}

    /** @param yielded the columns that are read above the joins */
    JoinPairing(JoinGraph graph, ImmutableBitSet yielded, Estimator estimator) {
        this.estimator = estimator;
        this.graph = graph;
        List<Estimate> estimates = graph.vertices().stream()
                .map(vertex -> estimator.of(vertex.node()))
                .toList();
        this.all = new Estimate(
                estimates.stream().mapToDouble(Estimate::rows).max().orElseThrow(),
                estimates.stream()
                        .flatMap(estimate -> estimate.columns().stream())
                        .toList());
        this.payloads = new double[estimates.size()];
        for (int column : yielded) {
            payloads[graph.vertexOf(column).index()] +=
                    Work.width(List.of(Types.sqlType(graph.column(column).getType())));
        }
        neighboursOfVertex.addAll(Collections.nCopies(estimates.size(), ImmutableBitSet.of()));
        for (ImmutableBitSet columns : graph.equalColumns()) {
            Comparator<Integer> byValues = Comparator.comparingDouble(
                    column -> all.columns().get(column).domain());
            equalities.add(
                    new EqualColumns(columns.asList().stream().sorted(byValues).toList(), graph.verticesOf(columns)));
            connect(graph.verticesOf(columns));
        }
        graph.edges().forEach(edge -> connect(edge.vertices()));
        for (Vertex vertex : graph.vertices()) {
            Vertex.Attachment attachment = vertex.attachment();
            if (attachment != null) {
                attachment.needs().forEachInt(needed -> connect(ImmutableBitSet.of(needed, vertex.index())));
            }
        }
    }

    ImmutableBitSet neighbours(JoinTree tree) {
        return neighboursOfSet.computeIfAbsent(
                tree.vertices(),
                set -> ImmutableBitSet.union(
                        set.asList().stream().map(neighboursOfVertex::get).toList()));
    }

    static boolean canStandAlone(JoinTree tree) {
        return attachmentOf(tree) == null;
    }

    boolean areConnected(JoinTree first, JoinTree second) {
        return neighbours(first).intersects(second.vertices());
    }

    /** Null if they may not be joined yet. */
    @Nullable
    JoinTree join(JoinTree first, JoinTree second) {
        Nodes.checkCancelled(graph.vertices().get(0).node());
        Vertex.Attachment ofFirst = attachmentOf(first);
        Vertex.Attachment ofSecond = attachmentOf(second);
        if (ofFirst != null) {
            return ofSecond == null ? join(second, first) : null;
        }
        if (ofSecond != null) {
            return first.vertices().contains(ofSecond.needs())
                    ? pair(first, second, ofSecond.kind(), ofSecond.conjuncts(), newlyTestable(first, second))
                    : null;
        }
        return pair(
                first,
                second,
                JoinKind.INNER,
                Lists.concat(equalities(first, second), newlyTestable(first, second)),
                List.of());
    }

    private JoinTree pair(
            JoinTree left, JoinTree right, JoinKind kind, List<RexNode> conjuncts, List<RexNode> filters) {
        List<JoinSize.Key> keys = new ArrayList<>();
        double residual = 1;
        for (RexNode conjunct : conjuncts) {
            JoinSize.Key key = keyOf(conjunct, left, right);
            if (key == null) {
                residual *= selectivity(conjunct);
            } else {
                keys.add(key);
            }
        }
        double rows = JoinSize.rows(kind, left.rows(), right.rows(), keys, residual);
        double pairs = keys.isEmpty() ? left.rows() * right.rows() : rows / Math.max(residual, 0.001);
        JoinTree held = left.rows() < right.rows() ? left : right;
        double work = Work.hashJoin(held.rows(), payloadOf(held), Math.max(left.rows(), right.rows()), pairs);
        for (RexNode filter : filters) {
            rows = Math.max(1, rows * selectivity(filter));
        }
        ImmutableBitSet vertices = left.vertices().union(right.vertices());
        return new JoinTree.Pair(
                left, right, kind, conjuncts, filters, vertices, rows, left.cost() + right.cost() + work);
    }

    /** Counting it leaves an input with wide columns for last, where they are streamed and never held. */
    private double payloadOf(JoinTree tree) {
        double payload = 0;
        for (int vertex : tree.vertices()) {
            payload += payloads[vertex];
        }
        return payload;
    }

    private JoinSize.@Nullable Key keyOf(RexNode conjunct, JoinTree left, JoinTree right) {
        List<RexNode> sides = Terms.operands(conjunct);
        for (int first = 0; first < 2 && conjunct.isA(SqlKind.EQUALS); first++) {
            if (isWithin(sides.get(first), left) && isWithin(sides.get(1 - first), right)) {
                return new JoinSize.Key(all.valuesOf(sides.get(first)), all.valuesOf(sides.get(1 - first)));
            }
        }
        return null;
    }

    private boolean isWithin(RexNode term, JoinTree tree) {
        return !Terms.isInvariant(term)
                && !Terms.any(term, part -> part instanceof RexInputRef column && !has(tree, column.getIndex()));
    }

    /** One for each set of equal columns that both have a part of. Each has already compared its own. */
    private List<RexNode> equalities(JoinTree left, JoinTree right) {
        List<EqualColumns> shared = new ArrayList<>();
        for (EqualColumns equal : equalities) {
            if (equal.vertices.intersects(left.vertices()) && equal.vertices.intersects(right.vertices())) {
                shared.add(equal);
            }
        }
        return shared.stream()
                .map(equal -> Terms.equal(memberOf(left, equal, shared), memberOf(right, equal, shared)))
                .toList();
    }

    /** The keys come from one input where they can, so that a composite key is estimated as one. */
    private RexNode memberOf(JoinTree tree, EqualColumns equal, List<EqualColumns> keys) {
        int member = -1;
        long mostKeys = 0;
        for (int column : equal.columns) {
            int vertex = graph.vertexOf(column).index();
            long own = has(tree, column)
                    ? keys.stream().filter(key -> key.vertices.get(vertex)).count()
                    : 0;
            if (own > mostKeys) {
                member = column;
                mostKeys = own;
            }
        }
        return graph.column(member);
    }

    private List<RexNode> newlyTestable(JoinTree left, JoinTree right) {
        ImmutableBitSet both = left.vertices().union(right.vertices());
        return graph.edges().stream()
                .filter(edge -> both.contains(edge.vertices()) && !hasTested(left, edge) && !hasTested(right, edge))
                .map(JoinGraph.Edge::conjunct)
                .toList();
    }

    private static boolean hasTested(JoinTree tree, JoinGraph.Edge edge) {
        return tree instanceof JoinTree.Pair && tree.vertices().contains(edge.vertices());
    }

    private boolean has(JoinTree tree, int column) {
        return tree.vertices().get(graph.vertexOf(column).index());
    }

    private double selectivity(RexNode conjunct) {
        return selectivities.computeIfAbsent(
                conjunct, term -> estimator.selectivity(all).of(Scalars.toExpr(term)));
    }

    private static Vertex.@Nullable Attachment attachmentOf(JoinTree tree) {
        return tree instanceof JoinTree.Leaf leaf ? leaf.vertex().attachment() : null;
    }

    private void connect(ImmutableBitSet vertices) {
        vertices.forEachInt(vertex ->
                neighboursOfVertex.set(vertex, neighboursOfVertex.get(vertex).union(vertices)));
    }
}
