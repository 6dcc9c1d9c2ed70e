package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;

/** Conjuncts move below a projection, so that it computes nothing for the rows that they remove. */
final class FilterBelowProjectRule extends Rule {
    FilterBelowProjectRule() {
        super(node(Filter.class, Project.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Filter filter = call.rel(0);
        Project project = call.rel(1);
        Conjuncts conjuncts = new Conjuncts(filter.getCondition());
        List<RexNode> moved = conjuncts.take(conjunct -> Inlining.isAllowedInFilter(conjunct, project.getProjects()));
        if (conjuncts.anyTaken()) {
            RelNode input = Nodes.filter(project.getInput(), Terms.substitute(moved, project.getProjects()));
            call.transformTo(Nodes.filter(Nodes.project(input, project.getProjects()), conjuncts.remaining()));
        }
    }
}
