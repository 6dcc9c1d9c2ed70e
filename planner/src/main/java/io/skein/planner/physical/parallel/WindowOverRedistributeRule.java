package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import org.apache.calcite.plan.RelOptRuleCall;

/**
 * A partitioned {@code WindowAgg > Gather Merge > Sort} becomes {@code Gather > WindowAgg > Sort > Redistribute}: each
 * participant sorts and scans whole partitions.
 */
final class WindowOverRedistributeRule extends PhysicalRule {
    WindowOverRedistributeRule() {
        super(Plan.Window.class, plan(Plan.GatherMerge.class, plan(Plan.Sort.class)));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return !call.<PhysicalRel>rel(0).plan(Plan.Window.class).partition().isEmpty();
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Plan.Window window = call.<PhysicalRel>rel(0).plan(Plan.Window.class);
        PhysicalRel sort = call.rel(2);
        PhysicalRel shares = Sorts.ordered(Exchanges.redistribute(sort.input(), window.partition()), sort.collation());
        call.transformTo(Exchanges.gather(Sorts.window(shares, window.partition(), window.order(), window.calls())));
    }
}
