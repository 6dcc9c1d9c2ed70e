package io.skein.planner.physical.parallel;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Project > Gather} becomes {@code Gather > Project}, and likewise for a Gather Merge whose keys it keeps. */
final class ProjectBelowGatherRule extends PhysicalRule {
    ProjectBelowGatherRule() {
        super(Plan.Project.class, ANY_GATHER);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel project = call.rel(0);
        PhysicalRel gather = call.rel(1);
        return project.collation().getKeys().size()
                == gather.collation().getKeys().size();
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel project = call.rel(0);
        PhysicalRel gather = call.rel(1);
        List<Expr> expressions = project.plan(Plan.Project.class).expressions();
        call.transformTo(
                Exchanges.gatherLike(gather, Pipelines.project(gather.input(), expressions, project.columns())));
    }
}
