package io.skein.planner.physical.partition;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionSummary;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.planner.physical.Joins;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.parallel.PhysicalRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptRuleCall;

/**
 * A {@code Hash Join} on the keys of two tables with the same bounds becomes {@code Append > Hash Join}, of each leaf that
 * survives on the streamed side with its counterpart.
 */
final class JoinBelowAppendRule extends PhysicalRule {
    JoinBelowAppendRule() {
        super(Plan.HashJoin.class);
    }

    /** A right row without a match may lie in a leaf whose counterpart is pruned, and IN needs to know of every NULL. */
    @Override
    public boolean matches(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.HashJoin join = node.plan(Plan.HashJoin.class);
        return !join.kind().tracksRight()
                && !join.condition().nullAware()
                && node.space().settings().get(Setting.ENABLE_PARTITIONWISE_JOIN);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel node = call.rel(0);
        Plan.HashJoin join = node.plan(Plan.HashJoin.class);
        LeafPlan left = LeafPlan.of(node.input());
        LeafPlan right = left == null ? null : LeafPlan.of(node.inputs().get(1));
        if (left == null
                || right == null
                || !left.hasSeveralLeaves()
                || !areAlike(left.partitions().tree(), right.partitions().tree())
                || !joinsKeys(join, left, right)) {
            return;
        }
        PartitionSet streamed = left.partitions();
        PartitionSet both = new PartitionSet(
                Lists.concat(streamed.sources(), right.partitions().sources()),
                streamed.pruning(),
                positions(join, left),
                streamed.expected(),
                streamed.ordered());
        PhysicalRel pair =
                Joins.hash(left.work(), right.work(), join.kind(), join.condition(), node.rows() / both.expected());
        call.transformTo(PartitionAppends.unordered(pair, both, node.rows()));
    }

    private static boolean areAlike(PartitionTree left, PartitionTree right) {
        PartitionSummary first = left.partitions().summary();
        PartitionSummary second = right.partitions().summary();
        return left.strategy() == right.strategy()
                && left.key().size() == right.key().size()
                && first.keysBelow().isEmpty()
                && second.keysBelow().isEmpty()
                && first.bounds().equals(second.bounds());
    }

    private static boolean joinsKeys(Plan.HashJoin join, LeafPlan left, LeafPlan right) {
        return IntStream.range(0, left.partitions().tree().key().size())
                .allMatch(column -> join.condition().keys().stream()
                        .anyMatch(key -> left.position(key.left())
                                        == left.partitions().tree().keyPosition(column)
                                && right.position(key.right())
                                        == right.partitions().tree().keyPosition(column)));
    }

    /** In an inner join, a right key is as good as the left one that it equals. */
    private static List<Integer> positions(Plan.HashJoin join, LeafPlan left) {
        List<Integer> positions = new ArrayList<>(left.partitions().positions());
        int leftWidth = positions.size();
        positions.addAll(Collections.nCopies(join.types().size() - leftWidth, -1));
        if (join.kind() == JoinKind.INNER) {
            join.condition().keys().forEach(key -> positions.set(leftWidth + key.right(), left.position(key.left())));
        }
        return List.copyOf(positions);
    }
}
