package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Joins;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/** A {@code Nested Loop} over a Gather or Gather Merge moves below it: each participant runs the inner side for its rows. */
final class CorrelateBelowGatherRule extends PhysicalRule {
    CorrelateBelowGatherRule() {
        super(Plan.Correlate.class, ANY_GATHER);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel join = call.rel(0);
        PhysicalRel gather = call.rel(1);
        Plan.Correlate plan = join.plan(Plan.Correlate.class);
        PhysicalRel inner = join.inputs().get(1);
        call.transformTo(Exchanges.gatherLike(
                gather,
                Joins.correlate(gather.input(), inner, plan.kind(), plan.condition(), plan.bindings(), join.rows())));
    }
}
