package io.skein.planner.physical.partition;

import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import io.skein.planner.physical.parallel.PhysicalRule;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code Sort > Append} in the order of the partitions becomes {@code Append > Sort}, which a limit can stop early. */
final class SortBelowAppendRule extends PhysicalRule {
    SortBelowAppendRule() {
        super(Plan.Sort.class);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.Sort sort = node.plan(Plan.Sort.class);
        LeafPlan leaf = LeafPlan.of(node.input());
        if (leaf != null
                && leaf.hasSeveralLeaves()
                && PartitionAppends.orderFor(leaf.partitions(), sort.keys()) != PartitionSet.Order.MERGED) {
            PhysicalRel sorted = Sorts.sort(leaf.work(), node.collation(), sort.bound(), node.rows());
            call.transformTo(PartitionAppends.ordered(
                    sorted, leaf.partitions(), sorted.rows() * leaf.partitions().expected()));
        }
    }
}
