package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.core.plan.RankLimit;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Group Top-N > Gather} becomes {@code Gather > Group Top-N}: a group's first rows are among the first of each share. */
final class GroupTopNBelowGatherRule extends PhysicalRule {
    GroupTopNBelowGatherRule() {
        super(Plan.GroupTopN.class, plan(Plan.Gather.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel top = call.rel(0);
        PhysicalRel gather = call.rel(1);
        RankLimit limit = top.plan(Plan.GroupTopN.class).limit();
        call.transformTo(Exchanges.gather(Sorts.groupTopN(gather.input(), limit, top.rows())));
    }
}
