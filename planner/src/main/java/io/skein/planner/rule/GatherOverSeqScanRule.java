package io.skein.planner.rule;

import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.PlanSpace;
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
        PlanSpace space = scan.space();
        long bytes = space.statistics()
                .apply(scan.plan(Plan.SeqScan.class).read().table())
                .bytes();
        return bytes >= space.settings().get(Setting.MIN_PARALLEL_TABLE_SCAN_SIZE);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        call.transformTo(Exchanges.gather(Scans.parallel(call.rel(0))));
    }
}
