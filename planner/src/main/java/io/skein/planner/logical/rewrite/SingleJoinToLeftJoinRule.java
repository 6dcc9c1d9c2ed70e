package io.skein.planner.logical.rewrite;

import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.IdentifyingColumns;
import io.skein.planner.logical.KindedJoin;
import org.apache.calcite.plan.RelOptRuleCall;

/** The join of a scalar subquery that cannot have a second row, or fail in its condition, is an ordinary left join. */
final class SingleJoinToLeftJoinRule extends Rule {
    SingleJoinToLeftJoinRule() {
        super(node(KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        return join.kind() == JoinKind.SINGLE
                && !join.isDependent()
                && Effects.isHarmless(join.condition())
                && IdentifyingColumns.matchesAtMostOnce(join);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        call.transformTo(join.with(join.getLeft(), join.getRight(), JoinKind.LEFT, join.conjuncts()));
    }
}
