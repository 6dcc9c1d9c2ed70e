package io.skein.planner.physical.parallel;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.rules.SubstitutionRule;

/** {@code Filter > Gather} becomes {@code Gather > Filter}, and likewise for Gather Merge. */
final class FilterBelowGatherRule extends PhysicalRule implements SubstitutionRule {
    FilterBelowGatherRule() {
        super(Plan.Filter.class, ANY_GATHER);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel filter = call.rel(0);
        PhysicalRel gather = call.rel(1);
        Expr condition = filter.plan(Plan.Filter.class).condition();
        call.transformTo(Exchanges.gatherLike(gather, Pipelines.filter(gather.input(), condition, filter.rows())));
    }
}
