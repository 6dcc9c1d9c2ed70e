package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;

/** An outer join becomes an inner one below a filter that rejects its NULLs. */
final class ReduceOuterJoinRule extends Rule {
    ReduceOuterJoinRule() {
        super(node(Filter.class, KindedJoin.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Filter filter = call.rel(0);
        List<RexNode> conjuncts = Terms.conjuncts(filter.getCondition());
        RelNode reduced = OuterJoins.reduce(filter.getInput(), conjuncts, 0);
        if (!reduced.equals(filter.getInput())) {
            call.transformTo(Nodes.filter(reduced, conjuncts));
        }
    }
}
