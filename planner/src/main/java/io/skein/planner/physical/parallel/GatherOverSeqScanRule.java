package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Scans;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Seq Scan} of a table that is large enough becomes {@code Gather > Parallel Seq Scan}. */
final class GatherOverSeqScanRule extends PhysicalRule {
    GatherOverSeqScanRule() {
        super(Plan.SeqScan.class);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel scan = call.rel(0);
        return scan.space().mayShare(scan.plan(Plan.SeqScan.class).read().table());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        call.transformTo(Exchanges.gather(Scans.parallel(call.rel(0))));
    }
}
