package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.Comparator;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;

/** A subquery that meets the outer row in an equality, a range or an OR of them becomes a join of the same kind. */
final class SubqueryToJoinRule extends DecorrelationRule {
    SubqueryToJoinRule(Estimator estimator) {
        super(estimator);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        OuterRow outer = new OuterRow(join);
        List<RexNode> guards = guardsOf(Lifted.top(join.getRight()));
        Lifted lifted = new Lifter(outer, guards, estimator).lift(join.getRight());
        if (lifted == null || !shouldJoinOn(lifted.conditions(), guards, outer)) {
            return;
        }
        List<RexNode> leftColumns = Nodes.columns(join.getLeft());
        List<RexNode> values = outer.joined(lifted.values());
        List<RexNode> both = Lists.concat(leftColumns, values);
        // Guards come first, since the conjuncts after them may fail.
        List<RexNode> conditions = outer.joined(lifted.conditions().stream()
                .sorted(Comparator.comparing(term -> !Terms.isInvariant(term)))
                .toList());
        RexNode condition = Terms.and(Lists.concat(conditions, Terms.substitute(join.conjuncts(), both)));
        boolean padded = join.kind() == JoinKind.LEFT || join.kind() == JoinKind.SINGLE;
        boolean flagged = padded && !values.stream().allMatch(value -> isNullWhenPadded(value, leftColumns.size()));
        RelNode right = flagged
                ? Nodes.project(lifted.input(), Lists.plus(Nodes.columns(lifted.input()), Terms.TRUE))
                : lifted.input();
        RelNode joined = new KindedJoin(
                join.getLeft(), right, join.kind(), condition, Terms.substitute(join.test(), both), List.of());
        if (flagged) {
            RexNode matched = Terms.column(joined, Nodes.width(joined) - 1);
            both = Lists.concat(leftColumns, Lists.map(values, value -> Terms.onlyIf(matched, value)));
        }
        call.transformTo(join.yieldsRight() ? Nodes.project(joined, both) : joined);
    }

    /** Whether the value can be computed for an outer row without a match, and is then NULL. */
    private static boolean isNullWhenPadded(RexNode value, int leftWidth) {
        return Effects.isHarmless(value) && Effects.strictIn(value).length() > leftWidth;
    }
}
