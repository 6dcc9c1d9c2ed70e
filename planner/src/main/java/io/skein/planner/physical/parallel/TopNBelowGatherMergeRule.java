package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import org.apache.calcite.plan.RelOptRuleCall;

/** A bounded {@code Sort > Gather} becomes {@code Gather Merge > Sort}: the first N rows are among each share's first N. */
final class TopNBelowGatherMergeRule extends PhysicalRule {
    TopNBelowGatherMergeRule() {
        super(Plan.Sort.class, plan(Plan.Gather.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<PhysicalRel>rel(0).plan(Plan.Sort.class).bound() != null;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel sort = call.rel(0);
        PhysicalRel gather = call.rel(1);
        Plan.RowRange bound = sort.plan(Plan.Sort.class).bound();
        call.transformTo(Exchanges.gatherMerge(Sorts.sort(gather.input(), sort.collation(), bound, sort.rows())));
    }
}
