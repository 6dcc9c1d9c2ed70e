package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.InitPlan;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Conjuncts move below a node if they remove only whole groups of its input: they read the keys of an aggregate or of
 * DISTINCT ON, or the partition of a window. For a node that takes rows one by one, any columns of its input will do.
 */
final class FilterBelowGroupsRule extends Rule {
    FilterBelowGroupsRule() {
        super(node(Filter.class, RelNode.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        RelNode node = call.rel(1);
        ImmutableBitSet keys = keysOf(node);
        Conjuncts conjuncts = new Conjuncts(call.<Filter>rel(0).getCondition());
        List<RexNode> moved = keys.isEmpty()
                ? List.of()
                : conjuncts.take(conjunct -> keys.contains(Terms.columns(conjunct))
                        && (isRowByRow(node) || !Terms.any(conjunct, FilterBelowGroupsRule::tellsEqualKeysApart)));
        if (conjuncts.anyTaken()) {
            List<RelNode> inputs = new ArrayList<>(node.getInputs());
            inputs.set(0, Nodes.filter(inputs.get(0), moved));
            call.transformTo(Nodes.filter(node.copy(node.getTraitSet(), inputs), conjuncts.remaining()));
        }
    }

    private static ImmutableBitSet keysOf(RelNode node) {
        if (node instanceof Aggregate aggregate) {
            return aggregate.getGroupSet();
        }
        if (node instanceof DistinctOn distinct) {
            return ImmutableBitSet.of(distinct.keys());
        }
        if (node instanceof Windowed windowed) {
            return ImmutableBitSet.of(windowed.partition());
        }
        return ImmutableBitSet.range(isRowByRow(node) ? Nodes.width(node.getInput(0)) : 0);
    }

    private static boolean isRowByRow(RelNode node) {
        return node instanceof Sort || node instanceof ProjectSet || node instanceof With || node instanceof InitPlan;
    }

    /** The keys of one group may look different, as those of {@code citext} do. Only a comparison surely treats them alike. */
    private static boolean tellsEqualKeysApart(RexNode term) {
        return term instanceof RexCall call
                && !call.isA(SqlKind.BINARY_COMPARISON)
                && call.getOperands().stream()
                        .anyMatch(operand -> operand instanceof RexInputRef
                                && !Types.sqlType(operand.getType()).equalsAsLayout());
    }
}
