package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.rules.SubstitutionRule;

/**
 * {@code GroupAggregate > Gather Merge} becomes {@code Finalize GroupAggregate > Gather Merge > Partial GroupAggregate}.
 * The one thread that merges never gets more rows for it, so the original does not compete.
 */
final class PartialAggregateBelowGatherMergeRule extends PhysicalRule implements SubstitutionRule {
    PartialAggregateBelowGatherMergeRule() {
        super(Plan.Aggregate.class, plan(Plan.GatherMerge.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Plan.Aggregate aggregate = call.<PhysicalRel>rel(0).plan(Plan.Aggregate.class);
        PhysicalRel merge = call.rel(1);
        // An order within the groups would be lost, and array_agg over a sorted subquery shows it.
        return aggregate.sorted()
                && Groupings.isSplittable(aggregate)
                && aggregate.keys().containsAll(merge.collation().getKeys());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel merge = call.rel(1);
        call.transformTo(Groupings.split(call.rel(0), merge.input(), Exchanges::gatherMerge));
    }
}
