package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;

/** Two filters become one. The lower one's conjuncts come first, since they may guard the others. */
final class MergeFiltersRule extends Rule {
    MergeFiltersRule() {
        super(node(Filter.class, Filter.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Filter upper = call.rel(0);
        Filter lower = call.rel(1);
        List<RexNode> known = Terms.conjuncts(lower.getCondition());
        List<RexNode> added = Terms.conjuncts(upper.getCondition()).stream()
                .filter(conjunct -> !known.contains(conjunct) || !Effects.isDeterministic(conjunct))
                .toList();
        call.transformTo(Nodes.filter(lower.getInput(), Lists.concat(known, added)));
    }
}
