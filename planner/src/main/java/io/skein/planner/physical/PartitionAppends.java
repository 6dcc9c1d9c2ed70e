package io.skein.planner.physical;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.physical.cost.Cost;
import io.skein.planner.physical.cost.Work;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelDistributions;

/** Makes the nodes that read partitioned tables. The rows and costs of the nodes below one are those of a single leaf. */
public final class PartitionAppends {
    /** Of setting up a sort, a hash table or an input of a merge for one more leaf. */
    private static final double RESTART = 50;

    private PartitionAppends() {}

    /** @param scan planned as if the table held the rows itself; its order is kept */
    public static PhysicalRel ofScan(PhysicalRel scan, PartitionSet partitions) {
        double survivors = Math.max(1, partitions.expected());
        // An index finds only rows of the survivors, whereas a sequential scan was costed for the rows of all leaves.
        double parts = scan.plan() instanceof Plan.IndexScan
                ? survivors
                : Math.max(1, partitions.tree().leafCount());
        Cost whole = scan.cost();
        PhysicalRel leaf = NodeDraft.over(scan)
                .rows(scan.rows() / survivors)
                .cost(cost -> whole.cutTo(1 / parts))
                .build(output -> new Plan.PartitionScan(
                        output, scan.plan(), partitions.sources().get(0).slot()));
        return scan.collation().getKeys().isEmpty()
                ? unordered(leaf, partitions, scan.rows())
                : ordered(leaf, partitions, scan.rows());
    }

    public static PhysicalRel unordered(PhysicalRel work, PartitionSet partitions, double rows) {
        return draft(work, partitions, rows)
                .collation(RelCollations.EMPTY)
                .build(output -> new Plan.PartitionAppend(
                        output, work.plan(), partitions, PartitionSet.Order.FORWARD, List.of()));
    }

    /** Keeps the order of each leaf's rows: by taking the leaves in turn if that will do, and else by merging. */
    public static PhysicalRel ordered(PhysicalRel work, PartitionSet partitions, double rows) {
        List<SortKey> keys = SortKeyCollations.toKeys(work.collation());
        PartitionSet.Order order = orderFor(partitions, keys);
        NodeDraft draft = draft(work, partitions, rows);
        if (order != PartitionSet.Order.MERGED) {
            return draft.build(output -> new Plan.PartitionAppend(output, work.plan(), partitions, order, List.of()));
        }
        double leaves = Math.max(1, partitions.expected());
        // All leaves start at once, and whenever one has used up its batch, the merge looks at them all.
        return draft.cost(cost -> new Cost(cost.disabled(), leaves * work.cost().startup(), cost.total())
                        .after(Cost.ZERO.streaming((leaves - 1) * RESTART)))
                .streams(Work.merge(rows, (int) leaves) + Work.copy(leaves * (leaves - 1), 10))
                .build(output -> new Plan.PartitionAppend(output, work.plan(), partitions, order, keys));
    }

    /** How leaves whose rows are in an order come together in it. */
    public static PartitionSet.Order orderFor(PartitionSet partitions, List<SortKey> keys) {
        PartitionTree table = partitions.tree();
        boolean descending = keys.get(0).descending();
        boolean followsBounds = partitions.ordered()
                && IntStream.range(0, Math.min(keys.size(), table.key().size()))
                        .allMatch(i -> keys.get(i).descending() == descending
                                && partitions.positions().get(keys.get(i).column()) == table.keyPosition(i));
        return !followsBounds
                ? PartitionSet.Order.MERGED
                : descending ? PartitionSet.Order.BACKWARD : PartitionSet.Order.FORWARD;
    }

    /** The node with its rows shared out among the participants. */
    public static PhysicalRel parallel(PhysicalRel node) {
        Plan.PartitionAppend append = node.plan(Plan.PartitionAppend.class);
        double leaves = Math.max(1, append.partitions().expected());
        int participants = node.space().participants();
        double share = append.input() instanceof Plan.PartitionScan
                ? 1.0 / participants
                : Math.ceil(leaves / participants) / leaves;
        return NodeDraft.over(node.input())
                .rows(node.rows())
                .collation(node.collation())
                .distribution(RelDistributions.RANDOM_DISTRIBUTED)
                .cost(cost -> node.cost().cutTo(share))
                .build(output -> new Plan.PartitionAppend(
                        output, append.input(), append.partitions(), append.order(), append.keys()));
    }

    private static NodeDraft draft(PhysicalRel work, PartitionSet partitions, double rows) {
        double each = work.cost().total() + (work.plan() instanceof Plan.PartitionScan ? 0 : RESTART);
        return NodeDraft.over(work)
                .rows(rows)
                .cost(cost -> cost.streaming(each * Math.max(0, partitions.expected() - 1)));
    }
}
