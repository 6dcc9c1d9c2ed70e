package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Nodes;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;

/** Conjuncts above a union move into each of its inputs. */
final class FilterBelowUnionRule extends Rule {
    FilterBelowUnionRule() {
        super(node(Filter.class, Union.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Conjuncts conjuncts = new Conjuncts(call.<Filter>rel(0).getCondition());
        List<RexNode> moved = conjuncts.take(conjunct -> true);
        if (conjuncts.anyTaken()) {
            RelNode union = Nodes.mapInputs(call.rel(1), input -> Nodes.filter(input, moved));
            call.transformTo(Nodes.filter(union, conjuncts.remaining()));
        }
    }
}
