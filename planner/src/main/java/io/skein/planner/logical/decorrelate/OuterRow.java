package io.skein.planner.logical.decorrelate;

import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** The left side of a dependent join, as its subquery sees it. */
final class OuterRow {
    private final RelNode rows;
    private final ImmutableBitSet slots;
    private final Map<Integer, Integer> columnOfSlot;

    OuterRow(KindedJoin join) {
        this.rows = join.getLeft();
        this.slots = join.slots();
        this.columnOfSlot = join.bindings().stream().collect(Collectors.toMap(Binding::slot, Binding::column));
    }

    RelNode rows() {
        return rows;
    }

    boolean isReadBy(RexNode term) {
        return Terms.readsAny(term, slots);
    }

    boolean isReadBy(RelNode tree) {
        return Nodes.readsAny(tree, slots);
    }

    /** Terms of the subquery over a joined row, in which the outer and the inner columns start at these positions. */
    List<RexNode> joined(List<RexNode> terms, int outerStart, int innerStart) {
        return terms.stream()
                .map(term -> Terms.replaceLeaves(term, leaf -> {
                    Integer column =
                            leaf instanceof RexDynamicParam parameter ? columnOfSlot.get(parameter.getIndex()) : null;
                    return column == null
                            ? Terms.shift(leaf, innerStart)
                            : Terms.shift(Terms.column(rows, column), outerStart);
                }))
                .toList();
    }

    /** Terms of the subquery over the outer columns and then the inner ones. */
    List<RexNode> joined(List<RexNode> terms) {
        return joined(terms, 0, Nodes.width(rows));
    }

    /** In a conjunct {@code inner = outer}, the position of the inner operand; else -1. */
    int innerOperand(RexNode conjunct) {
        List<RexNode> sides = Terms.operands(conjunct);
        for (int inner = 0; inner < 2 && conjunct.isA(SqlKind.EQUALS); inner++) {
            RexNode outer = sides.get(1 - inner);
            if (!isReadBy(sides.get(inner))
                    && !Terms.isInvariant(sides.get(inner))
                    && isReadBy(outer)
                    && Terms.isInvariant(outer)) {
                return inner;
            }
        }
        return -1;
    }
}
