package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;

/** Two projections become one, unless the lower one is volatile. */
final class MergeProjectsRule extends Rule {
    MergeProjectsRule() {
        super(node(Project.class, Project.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        List<RexNode> lower = call.<Project>rel(1).getProjects();
        return Effects.isDeterministic(lower)
                && Inlining.isAllowed(call.<Project>rel(0).getProjects(), lower);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Project upper = call.rel(0);
        Project lower = call.rel(1);
        call.transformTo(Nodes.project(lower.getInput(), Terms.substitute(upper.getProjects(), lower.getProjects())));
    }
}
