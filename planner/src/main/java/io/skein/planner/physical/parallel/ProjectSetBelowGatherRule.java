package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code ProjectSet > Gather} becomes {@code Gather > ProjectSet}. */
final class ProjectSetBelowGatherRule extends PhysicalRule {
    ProjectSetBelowGatherRule() {
        super(Plan.ProjectSet.class, plan(Plan.Gather.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        PhysicalRel gather = call.rel(1);
        Plan.ProjectSet plan = node.plan(Plan.ProjectSet.class);
        call.transformTo(Exchanges.gather(
                Pipelines.projectSet(gather.input(), plan.calls(), plan.ordinality(), node.columns(), node.rows())));
    }
}
