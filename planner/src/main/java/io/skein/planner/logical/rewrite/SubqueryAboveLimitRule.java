package io.skein.planner.logical.rewrite;

import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;

/** A subquery that only adds a value to each row is run for the rows that a LIMIT keeps, which are then sorted again. */
final class SubqueryAboveLimitRule extends Rule {
    SubqueryAboveLimitRule() {
        super(node(Limit.class, KindedJoin.class));
    }

    static boolean addsValue(RelNode node) {
        return node instanceof KindedJoin join
                && join.isDependent()
                && (join.kind() == JoinKind.SINGLE || join.kind() == JoinKind.MARK);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Limit limit = call.rel(0);
        KindedJoin join = call.rel(1);
        return addsValue(join)
                && !limit.count().equals(Terms.NO_BIGINT)
                && ((limit.offset().equals(Terms.NO_BIGINT) && !limit.withTies())
                        || Effects.isDeterministic(join.getRight()))
                && limit.collation().getKeys().stream().allMatch(key -> key < join.leftWidth());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Limit limit = call.rel(0);
        KindedJoin join = call.rel(1);
        RelNode left = limit.copy(limit.getTraitSet(), List.of(join.getLeft()));
        call.transformTo(
                Nodes.sort(join.with(left, join.getRight(), join.kind(), join.conjuncts()), limit.collation()));
    }
}
