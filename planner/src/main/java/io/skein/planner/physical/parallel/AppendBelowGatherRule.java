package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;

/** An {@code Append} with a Gather among its inputs moves below one Gather for them all. */
final class AppendBelowGatherRule extends PhysicalRule {
    AppendBelowGatherRule() {
        super(Plan.Append.class);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<PhysicalRel>rel(0).inputs().stream().anyMatch(input -> input.plan() instanceof Plan.Gather);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel append = call.rel(0);
        List<PhysicalRel> shares =
                append.inputs().stream().map(Exchanges::sharesOf).toList();
        call.transformTo(Exchanges.gather(Pipelines.append(shares, append.columns())));
    }
}
