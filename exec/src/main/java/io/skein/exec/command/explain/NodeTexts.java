package io.skein.exec.command.explain;

import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.RankLimit;
import io.skein.core.plan.TableWrite;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of each kind of node. */
final class NodeTexts {
    private static final Map<Class<? extends Plan>, Function<Plan, NodeText>> BY_NODE = new HashMap<>();

    static {
        add(Plan.SeqScan.class, ScanTexts::sequential);
        add(Plan.IndexScan.class, ScanTexts::indexed);
        add(Plan.ForeignScan.class, ScanTexts::external);
        add(Plan.CteScan.class, plan -> new NodeText(plan, "CTE Scan on " + plan.name()));
        add(Plan.Values.class, plan -> new NodeText(plan, plan.rows().size() > 1 ? "Values Scan" : "Result"));
        add(Plan.ProjectSet.class, NodeTexts::projectSet);
        add(Plan.Filter.class, NodeTexts::filter);
        add(Plan.Sort.class, plan -> new NodeText(plan, "Sort").order("Sort Key", plan.keys(), plan));
        add(Plan.Limit.class, plan -> new NodeText(plan, "Limit"));
        add(Plan.GroupTopN.class, NodeTexts::groupTopN);
        add(Plan.Unique.class, plan -> new NodeText(plan, "Unique"));
        add(Plan.Aggregate.class, NodeTexts::aggregate);
        add(
                Plan.Window.class,
                plan -> new NodeText(plan, "WindowAgg")
                        .columns("Partition Key", plan.partition(), plan)
                        .order("Order Key", plan.order(), plan));
        add(Plan.HashJoin.class, JoinTexts::hashed);
        add(Plan.MergeJoin.class, JoinTexts::merged);
        add(Plan.Correlate.class, JoinTexts::correlated);
        add(Plan.Append.class, plan -> new NodeText(plan, ScanTexts.parallel(plan) + "Append"));
        add(Plan.PartitionAppend.class, NodeTexts::partitions);
        add(Plan.Gather.class, plan -> gather(plan, "Gather", plan.workers()));
        add(Plan.GatherMerge.class, plan -> gather(plan, "Gather Merge", plan.workers()));
        add(Plan.Redistribute.class, plan -> new NodeText(plan, "Redistribute").columns("Hash Key", plan.keys(), plan));
        add(Plan.SingleWorker.class, plan -> new NodeText(plan, "Single Worker"));
        add(Plan.InitPlan.class, plan -> new NodeText(plan, "InitPlan (returns $" + (plan.slot() + 1) + ")"));
        add(Plan.With.class, plan -> new NodeText(plan, "CTE " + plan.name()));
        add(Plan.RecursiveUnion.class, plan -> new NodeText(plan, "Recursive Union"));
        add(Plan.Insert.class, NodeTexts::insert);
        add(Plan.Update.class, plan -> write(plan, "Update", plan.write()));
        add(Plan.Delete.class, plan -> write(plan, "Delete", plan.write()));
        add(Plan.Merge.class, plan -> write(plan, "Merge", plan.write()));
        add(Plan.LockRows.class, plan -> new NodeText(plan, "LockRows"));
    }

    private NodeTexts() {}

    static NodeText of(Plan plan) {
        return Objects.requireNonNull(BY_NODE.get(plan.getClass())).apply(plan);
    }

    private static <P extends Plan> void add(Class<P> node, Function<P, NodeText> text) {
        BY_NODE.put(node, plan -> text.apply(node.cast(plan)));
    }

    private static NodeText projectSet(Plan.ProjectSet plan) {
        boolean source = plan.input() instanceof Plan.Values values
                && values.types().isEmpty()
                && values.rows().size() == 1;
        String name = plan.calls().get(0).function().signature().name();
        return source
                ? new NodeText(plan, "Function Scan on " + name).withoutInputs()
                : new NodeText(plan, "ProjectSet");
    }

    private static NodeText filter(Plan.Filter plan) {
        String label = plan.isOneTime() ? "One-Time Filter" : "Filter";
        return new NodeText(plan, "Result")
                .condition(label, plan.condition(), plan.input().output().names());
    }

    private static NodeText groupTopN(Plan.GroupTopN plan) {
        RankLimit limit = plan.limit();
        return new NodeText(plan, "Group Top-N")
                .columns("Group Key", limit.partition(), plan)
                .order("Order Key", Stream.ofNullable(limit.firstKey()).toList(), plan);
    }

    private static NodeText aggregate(Plan.Aggregate plan) {
        String phase = switch (plan.phase()) {
            case SINGLE -> "";
            case PARTIAL -> "Partial ";
            case FINAL -> "Finalize ";
        };
        String method = plan.keys().isEmpty() ? "Aggregate" : plan.sorted() ? "GroupAggregate" : "HashAggregate";
        return new NodeText(plan, phase + method).columns("Group Key", plan.keys(), plan.input());
    }

    private static NodeText partitions(Plan.PartitionAppend plan) {
        String title = plan.order() == PartitionSet.Order.MERGED ? "Merge Append" : ScanTexts.parallel(plan) + "Append";
        return new NodeText(plan, title).order("Sort Key", plan.keys(), plan).withoutInputs();
    }

    private static NodeText gather(Plan plan, String title, int workers) {
        return new NodeText(plan, title).detail("Workers Planned", Integer.toString(workers));
    }

    private static NodeText insert(Plan.Insert plan) {
        NodeText text = write(plan, plan.loadsInParallel() ? "Parallel Insert" : "Insert", plan.write());
        TableWrite.OnConflict onConflict = plan.onConflict();
        if (onConflict != null) {
            Stream<String> arbiters =
                    onConflict.arbiters().stream().map(index -> index.name().name());
            text.detail("Conflict Resolution", onConflict.assignments().isEmpty() ? "NOTHING" : "UPDATE")
                    .detail("Conflict Arbiter Indexes", arbiters.collect(Collectors.joining(", ")));
        }
        return text;
    }

    private static NodeText write(Plan plan, String verb, TableWrite write) {
        return new NodeText(plan, verb + " on " + write.table().name().name());
    }
}
