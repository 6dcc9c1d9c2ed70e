package io.skein.planner.physical.partition;

import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.parallel.PhysicalRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;

/** {@code HashAggregate > Append} becomes {@code Append > HashAggregate} if no group has rows in two leaves. */
final class AggregateBelowAppendRule extends PhysicalRule {
    AggregateBelowAppendRule() {
        super(Plan.Aggregate.class);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.Aggregate aggregate = node.plan(Plan.Aggregate.class);
        return !aggregate.sorted()
                && !aggregate.keys().isEmpty()
                && node.space().settings().get(Setting.ENABLE_PARTITIONWISE_AGGREGATE);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.Aggregate aggregate = node.plan(Plan.Aggregate.class);
        LeafPlan leaf = LeafPlan.of(node.input());
        if (leaf == null || !leaf.hasSeveralLeaves()) {
            return;
        }
        List<Integer> positions =
                new ArrayList<>(aggregate.keys().stream().map(leaf::position).toList());
        if (leaf.partitions().tree().keyPositions().stream().allMatch(positions::contains)) {
            positions.addAll(Collections.nCopies(aggregate.calls().size(), -1));
            PhysicalRel groups = Groupings.of(
                    leaf.work(),
                    false,
                    aggregate.keys(),
                    aggregate.calls(),
                    node.rows() / leaf.partitions().expected());
            call.transformTo(PartitionAppends.unordered(
                    groups, leaf.partitions().withPositions(List.copyOf(positions)), node.rows()));
        }
    }
}
