package io.skein.planner.logical.joinorder;

import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.match.Fixpoint;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.rewrite.Rewrites;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** One input of a join graph. Columns have one numbering throughout the graph. */
final class Vertex {
    private final int index;
    private final int firstColumn;
    private final List<RexNode> filters = new ArrayList<>();
    private RelNode node;
    private @Nullable Attachment attachment;

    /**
     * How the right side of a left, semi or anti join is joined: alone, to any inputs among which are those that it needs.
     *
     * @param needs by their indexes
     */
    record Attachment(JoinKind kind, List<RexNode> conjuncts, ImmutableBitSet needs) {}

    Vertex(int index, int firstColumn, RelNode node) {
        this.index = index;
        this.firstColumn = firstColumn;
        this.node = node;
    }

    int index() {
        return index;
    }

    RelNode node() {
        return node;
    }

    int firstColumn() {
        return firstColumn;
    }

    ImmutableBitSet columns() {
        return ImmutableBitSet.range(firstColumn, firstColumn + Nodes.width(node));
    }

    /** Null for an input of an inner join. */
    @Nullable
    Attachment attachment() {
        return attachment;
    }

    void attach(Attachment how) {
        attachment = how;
    }

    /** The conjuncts of the filter at its top. */
    List<RexNode> knownConjuncts() {
        return node instanceof Filter filter
                ? Terms.shift(Terms.conjuncts(filter.getCondition()), firstColumn)
                : List.of();
    }

    void addFilter(RexNode conjunct) {
        RexNode own = Terms.shift(conjunct, -firstColumn);
        if (!filters.contains(own)) {
            filters.add(own);
        }
    }

    /** Pushes the added filters down, and then has the joins inside the input ordered. */
    void prepare(UnaryOperator<RelNode> ordering) {
        node = ordering.apply(
                filters.isEmpty() ? node : Fixpoint.rewrite(Nodes.filter(node, filters), Rewrites.PUSHDOWN));
    }
}
