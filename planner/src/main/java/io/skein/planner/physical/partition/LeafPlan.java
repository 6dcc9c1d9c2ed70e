package io.skein.planner.physical.partition;

import io.skein.core.expr.Expr;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan seen as the same work on each leaf of a partitioned table.
 *
 * @param work for one leaf
 */
record LeafPlan(PhysicalRel work, PartitionSet partitions) {
    /** Null unless the plan is an Append of partitions, perhaps below projections and a Gather. */
    static @Nullable LeafPlan of(PhysicalRel node) {
        if (node.plan() instanceof Plan.PartitionAppend append) {
            return append.order() == PartitionSet.Order.MERGED ? null : new LeafPlan(node.input(), append.partitions());
        }
        LeafPlan input = node.isGather() || node.plan() instanceof Plan.Project ? of(node.input()) : null;
        if (input == null || !(node.plan() instanceof Plan.Project project)) {
            return input;
        }
        List<Integer> positions = project.expressions().stream()
                .map(value -> value instanceof Expr.Column column ? input.position(column.index()) : -1)
                .toList();
        return new LeafPlan(
                Pipelines.project(input.work, project.expressions(), node.columns()),
                input.partitions.withPositions(positions));
    }

    /** The position in the table of the column that one of the work's equals, or -1. */
    int position(int column) {
        return partitions.positions().get(column);
    }

    /** With one leaf there is nothing to gain. */
    boolean hasSeveralLeaves() {
        return partitions.expected() > 1;
    }
}
