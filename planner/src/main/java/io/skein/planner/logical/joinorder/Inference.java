package io.skein.planner.logical.joinorder;

import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.calcite.algebra.OpaqueOperator;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Derives filters on single inputs from what a join graph says of several. None of them can fail. */
final class Inference {
    private Inference() {}

    static void addFilters(JoinGraph graph) {
        graph.equalColumns().forEach(columns -> shareAmong(columns, graph));
        graph.edges().forEach(edge -> splitDisjunction(edge.conjunct(), graph));
        for (Vertex vertex : graph.vertices()) {
            Vertex.Attachment attachment = vertex.attachment();
            for (RexNode conjunct : attachment == null ? List.<RexNode>of() : attachment.conjuncts()) {
                passOn(conjunct, vertex, graph);
            }
        }
    }

    /** What is known of one of some equal columns holds for them all. Two of them in one input are compared there. */
    private static void shareAmong(ImmutableBitSet equal, JoinGraph graph) {
        int previous = -1;
        for (int column : equal) {
            if (previous >= 0 && graph.vertexOf(previous).equals(graph.vertexOf(column))) {
                graph.vertexOf(column).addFilter(Terms.equal(graph.column(previous), graph.column(column)));
            }
            for (RexNode fact : factsAbout(column, graph)) {
                equal.clear(column).forEachInt(other -> restate(fact, other, graph));
            }
            previous = column;
        }
    }

    /** The right side of a left, semi or anti join needs only the keys that the left side can have. */
    private static void passOn(RexNode conjunct, Vertex right, JoinGraph graph) {
        ImmutableBitSet columns = Terms.columns(conjunct);
        boolean equatesColumns = conjunct.isA(SqlKind.EQUALS)
                && Terms.operands(conjunct).stream().allMatch(RexInputRef.class::isInstance);
        if (equatesColumns
                && columns.cardinality() == 2
                && right.columns().get(columns.nth(1))
                && !right.columns().get(columns.nth(0))) {
            ImmutableBitSet own = ImmutableBitSet.of(columns.nth(0));
            ImmutableBitSet equal = graph.equalColumns().stream()
                    .filter(own::intersects)
                    .findFirst()
                    .orElse(own);
            equal.forEachInt(column -> factsAbout(column, graph).forEach(fact -> restate(fact, columns.nth(1), graph)));
        }
    }

    /** The conjuncts that compare the column with constants or parameters, and so cannot tell equal values apart. */
    private static List<RexNode> factsAbout(int column, JoinGraph graph) {
        return graph.vertexOf(column).knownConjuncts().stream()
                .filter(conjunct -> conjunct.isA(SqlKind.BINARY_COMPARISON) || isInList(conjunct))
                .filter(conjunct -> Terms.columnOf(Terms.operands(conjunct).get(0)) == column)
                .filter(conjunct -> Terms.operands(conjunct).stream().skip(1).allMatch(Terms::isInvariant))
                .filter(Effects::isHarmless)
                .toList();
    }

    private static void restate(RexNode fact, int column, JoinGraph graph) {
        RexNode other = graph.column(column);
        // The values of a list have the type of its operand.
        if (!isInList(fact)
                || typeOf(other).isSameTypeAs(typeOf(Terms.operands(fact).get(0)))) {
            graph.vertexOf(column).addFilter(Terms.replaceColumns(fact, known -> other));
        }
    }

    private static SqlType typeOf(RexNode term) {
        return Types.sqlType(term.getType());
    }

    /** {@code (a1 AND b1) OR (a2 AND b2)} implies {@code a1 OR a2} and {@code b1 OR b2}. */
    private static void splitDisjunction(RexNode conjunct, JoinGraph graph) {
        if (!conjunct.isA(SqlKind.OR)) {
            return;
        }
        for (int index : graph.verticesOf(Terms.columns(conjunct))) {
            Vertex vertex = graph.vertices().get(index);
            List<RexNode> branches = Terms.operands(conjunct).stream()
                    .map(branch -> Terms.and(Terms.conjuncts(branch).stream()
                            .filter(term -> vertex.columns().contains(Terms.columns(term)) && Effects.isHarmless(term))
                            .toList()))
                    .toList();
            if (vertex.attachment() == null && !branches.contains(Terms.TRUE)) {
                vertex.addFilter(Terms.or(branches));
            }
        }
    }

    private static boolean isInList(RexNode conjunct) {
        return conjunct instanceof RexCall call
                && call.getOperator() instanceof OpaqueOperator opaque
                && opaque.template() instanceof Expr.In;
    }
}
