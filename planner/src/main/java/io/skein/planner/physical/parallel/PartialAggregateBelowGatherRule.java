package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Aggregate > Gather} becomes {@code Finalize Aggregate > Gather > Partial Aggregate}, hashed or without keys. */
final class PartialAggregateBelowGatherRule extends PhysicalRule {
    PartialAggregateBelowGatherRule() {
        super(Plan.Aggregate.class, plan(Plan.Gather.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return Groupings.isSplittable(call.<PhysicalRel>rel(0).plan(Plan.Aggregate.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel gather = call.rel(1);
        call.transformTo(Groupings.split(call.rel(0), gather.input(), Exchanges::gather));
    }
}
