package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Scans;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Index Scan} of many rows becomes a {@code Parallel Index Scan}, under Gather Merge if its order is of use. */
final class GatherOverIndexScanRule extends PhysicalRule {
    GatherOverIndexScanRule() {
        super(Plan.IndexScan.class);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel scan = call.rel(0);
        return scan.rows() > 1
                && scan.space().mayShare(scan.plan(Plan.IndexScan.class).read().table());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        call.transformTo(Exchanges.gatherInOrder(Scans.parallel(call.rel(0))));
    }
}
