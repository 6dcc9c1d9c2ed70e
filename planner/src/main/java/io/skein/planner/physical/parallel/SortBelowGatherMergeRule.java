package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Sort > Gather} becomes {@code Gather Merge > Sort}: each participant sorts its own share. */
final class SortBelowGatherMergeRule extends PhysicalRule {
    SortBelowGatherMergeRule() {
        super(Plan.Sort.class, plan(Plan.Gather.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<PhysicalRel>rel(0).plan(Plan.Sort.class).bound() == null;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel sort = call.rel(0);
        PhysicalRel gather = call.rel(1);
        call.transformTo(Exchanges.gatherMerge(Sorts.ordered(gather.input(), sort.collation())));
    }
}
