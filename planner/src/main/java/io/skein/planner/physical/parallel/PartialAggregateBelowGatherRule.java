package io.skein.planner.physical.parallel;

import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Aggregate > Gather} becomes {@code Finalize Aggregate > Gather > Partial Aggregate}, hashed or without keys. */
final class PartialAggregateBelowGatherRule extends PhysicalRule {
    /** Collected states are as large as their rows, so with this many groups it is better to redistribute the rows. */
    private static final double MANY_GROUPS = 5000;

    PartialAggregateBelowGatherRule() {
        super(Plan.Aggregate.class, plan(Plan.Gather.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.Aggregate aggregate = node.plan(Plan.Aggregate.class);
        boolean collects =
                aggregate.calls().stream().anyMatch(each -> each.function().has(FunctionProperty.COLLECTS));
        return Groupings.isSplittable(aggregate) && !(collects && node.rows() >= MANY_GROUPS);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel gather = call.rel(1);
        call.transformTo(Groupings.split(call.rel(0), gather.input(), Exchanges::gather));
    }
}
