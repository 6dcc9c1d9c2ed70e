package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/**
 * {@code HashAggregate > Gather}, final or in a single phase, becomes {@code Gather > HashAggregate > Redistribute}:
 * each participant finishes the groups that hash to it.
 */
final class AggregateOverRedistributeRule extends PhysicalRule {
    /** Fewer groups than this are finished by one thread in less time than it takes to set up the rings. */
    private static final int MANY_GROUPS = 4096;

    AggregateOverRedistributeRule() {
        super(Plan.Aggregate.class, plan(Plan.Gather.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.Aggregate aggregate = node.plan(Plan.Aggregate.class);
        boolean onlyWay = aggregate.phase() == Plan.Aggregate.Phase.SINGLE && !Groupings.isSplittable(aggregate);
        return !aggregate.keys().isEmpty() && (onlyWay || node.rows() >= MANY_GROUPS);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel aggregate = call.rel(0);
        PhysicalRel gather = call.rel(1);
        PhysicalRel shares = Exchanges.redistribute(
                gather.input(), aggregate.plan(Plan.Aggregate.class).keys());
        call.transformTo(Exchanges.gather(Groupings.moved(aggregate, shares)));
    }
}
