package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.rules.SubstitutionRule;

/** {@code Unique > Gather Merge} gets a second Unique below, so that each share sends a value only once. */
final class DistinctBelowGatherMergeRule extends PhysicalRule implements SubstitutionRule {
    DistinctBelowGatherMergeRule() {
        super(Plan.Unique.class, plan(Plan.GatherMerge.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return !(call.<PhysicalRel>rel(1).input().plan() instanceof Plan.Unique);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel unique = call.rel(0);
        PhysicalRel merge = call.rel(1);
        List<Integer> keys = unique.plan(Plan.Unique.class).keys();
        PhysicalRel shares = Sorts.unique(merge.input(), keys, unique.rows());
        call.transformTo(Sorts.unique(Exchanges.gatherMerge(shares), keys, unique.rows()));
    }
}
