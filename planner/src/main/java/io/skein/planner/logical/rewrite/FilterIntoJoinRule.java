package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Conjuncts above an inner join become part of its condition. Above another, those on its left side move to that side. */
final class FilterIntoJoinRule extends Rule {
    FilterIntoJoinRule() {
        super(node(Filter.class, KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<KindedJoin>rel(1).kind() != JoinKind.FULL;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Filter filter = call.rel(0);
        KindedJoin join = call.rel(1);
        Conjuncts conjuncts = new Conjuncts(filter.getCondition());
        boolean inner = join.kind() == JoinKind.INNER;
        List<RexNode> moved = conjuncts.takeWithin(ImmutableBitSet.range(inner ? Nodes.width(join) : join.leftWidth()));
        if (conjuncts.anyTaken()) {
            RelNode left = inner ? join.getLeft() : Nodes.filter(join.getLeft(), moved);
            List<RexNode> condition = inner ? Lists.concat(join.conjuncts(), moved) : join.conjuncts();
            call.transformTo(
                    Nodes.filter(join.with(left, join.getRight(), join.kind(), condition), conjuncts.remaining()));
        }
    }
}
