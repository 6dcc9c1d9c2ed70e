package io.skein.planner.physical.parallel;

import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/** An {@code Append} of partitions becomes a {@code Parallel Append}, under Gather Merge if it is ordered. */
final class GatherOverPartitionsRule extends PhysicalRule {
    GatherOverPartitionsRule() {
        super(Plan.PartitionAppend.class);
    }

    /** Participants that took whole leaves of an ordered Append would only wait for each other. */
    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.PartitionAppend append = node.plan(Plan.PartitionAppend.class);
        return append.order() != PartitionSet.Order.MERGED
                && (append.input() instanceof Plan.PartitionScan
                        || node.collation().getKeys().isEmpty())
                && (node.rows() > 1 || append.partitions().expected() > 1)
                && node.space().mayShare(append.partitions().tree().table());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        call.transformTo(Exchanges.gatherInOrder(PartitionAppends.parallel(call.rel(0))));
    }
}
