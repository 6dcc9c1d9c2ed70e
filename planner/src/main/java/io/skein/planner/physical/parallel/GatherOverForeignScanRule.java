package io.skein.planner.physical.parallel;

import io.skein.core.plan.ExternalRead;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.PlanSpace;
import io.skein.planner.physical.Scans;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Foreign Scan} of enough rows that can be divided becomes {@code Gather > Parallel Foreign Scan}. */
final class GatherOverForeignScanRule extends PhysicalRule {
    GatherOverForeignScanRule() {
        super(Plan.ForeignScan.class);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel scan = call.rel(0);
        ExternalRead read = scan.plan(Plan.ForeignScan.class).read();
        return PlanSpace.usefulWorkers(
                        read.source().table(), read.rowsRead(), scan.space().settings())
                > 0;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        call.transformTo(Exchanges.gather(Scans.parallel(call.rel(0))));
    }
}
