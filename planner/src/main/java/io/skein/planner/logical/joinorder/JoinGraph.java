package io.skein.planner.logical.joinorder;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Neighbouring joins taken apart: their inputs, the sets of columns that must be equal, and the other conjuncts. */
final class JoinGraph {
    private static final Set<JoinKind> REORDERABLE =
            Set.of(JoinKind.INNER, JoinKind.LEFT, JoinKind.SEMI, JoinKind.ANTI);

    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Vertex> vertexOfColumn = new ArrayList<>();
    private final List<ImmutableBitSet> equalColumns = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final List<RexNode> output;

    /** A conjunct that can be tested once these vertices are joined. */
    record Edge(RexNode conjunct, ImmutableBitSet vertices) {}

    JoinGraph(RelNode root) {
        this.output = absorb(root);
    }

    static boolean absorbs(RelNode node) {
        if (node instanceof Filter filter) {
            return absorbs(filter.getInput()) && isMovable(Terms.conjuncts(filter.getCondition()));
        }
        return node instanceof KindedJoin join
                && REORDERABLE.contains(join.kind())
                && !join.isDependent()
                && Effects.isDeterministic(join.condition());
    }

    List<Vertex> vertices() {
        return vertices;
    }

    Vertex vertexOf(int column) {
        return vertexOfColumn.get(column);
    }

    ImmutableBitSet verticesOf(ImmutableBitSet columns) {
        return ImmutableBitSet.of(columns.asList().stream()
                .map(column -> vertexOf(column).index())
                .toList());
    }

    /** Each has columns of inner inputs only. */
    List<ImmutableBitSet> equalColumns() {
        return equalColumns;
    }

    List<Edge> edges() {
        return edges;
    }

    /** The columns of the original tree. */
    List<RexNode> output() {
        return output;
    }

    RexNode column(int column) {
        Vertex vertex = vertexOf(column);
        return Terms.shift(Terms.column(vertex.node(), column - vertex.firstColumn()), vertex.firstColumn());
    }

    private List<RexNode> absorb(RelNode node) {
        if (!absorbs(node)) {
            return addVertex(node);
        }
        int first = vertices.size();
        List<RexNode> left = absorb(node.getInput(0));
        if (!(node instanceof KindedJoin join)) {
            addConjuncts(Terms.substitute(Terms.conjuncts(((Filter) node).getCondition()), left), first);
            return left;
        }
        if (join.kind() == JoinKind.INNER) {
            List<RexNode> both = Lists.concat(left, absorb(join.getRight()));
            addConjuncts(Terms.substitute(join.conjuncts(), both), first);
            return both;
        }
        ImmutableBitSet wholeLeft = ImmutableBitSet.range(first, vertices.size());
        List<RexNode> both = Lists.concat(left, addVertex(join.getRight()));
        List<RexNode> conjuncts = Terms.substitute(join.conjuncts(), both);
        ImmutableBitSet read = verticesOf(Terms.columns(conjuncts)).intersect(wholeLeft);
        ImmutableBitSet needs = read.isEmpty() || !Effects.isHarmless(conjuncts) ? wholeLeft : read;
        vertices.get(vertices.size() - 1).attach(new Vertex.Attachment(join.kind(), conjuncts, needs));
        return join.yieldsRight() ? both : left;
    }

    private List<RexNode> addVertex(RelNode node) {
        Vertex vertex = new Vertex(vertices.size(), vertexOfColumn.size(), node);
        vertices.add(vertex);
        vertexOfColumn.addAll(Collections.nCopies(Nodes.width(node), vertex));
        return Terms.shift(Nodes.columns(node), vertex.firstColumn());
    }

    /** @param first the first vertex below the node that has the conjuncts */
    private void addConjuncts(List<RexNode> conjuncts, int first) {
        for (RexNode conjunct : conjuncts) {
            ImmutableBitSet columns = Terms.columns(conjunct);
            ImmutableBitSet read = verticesOf(columns);
            boolean inner = read.asList().stream()
                    .allMatch(vertex -> vertices.get(vertex).attachment() == null);
            if (inner && read.cardinality() == 1) {
                vertices.get(read.nth(0)).addFilter(conjunct);
            } else if (inner
                    && conjunct.isA(SqlKind.EQUALS)
                    && Terms.operands(conjunct).stream().allMatch(RexInputRef.class::isInstance)) {
                equate(columns);
            } else {
                edges.add(new Edge(conjunct, read.isEmpty() ? ImmutableBitSet.range(first, vertices.size()) : read));
            }
        }
    }

    private void equate(ImmutableBitSet pair) {
        ImmutableBitSet merged = equalColumns.stream().filter(pair::intersects).reduce(pair, ImmutableBitSet::union);
        equalColumns.removeIf(pair::intersects);
        equalColumns.add(merged);
    }

    private static boolean isMovable(List<RexNode> conjuncts) {
        return Effects.isDeterministic(conjuncts) && conjuncts.stream().noneMatch(Terms::isInvariant);
    }
}
