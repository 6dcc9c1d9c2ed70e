package io.skein.exec.operator.assembly;

import io.skein.core.plan.Plan;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.OperatorFactory;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.aggregate.AggregateOperator;
import io.skein.exec.operator.aggregate.GroupTopNOperator;
import io.skein.exec.operator.basic.AppendOperator;
import io.skein.exec.operator.basic.FilterOperator;
import io.skein.exec.operator.basic.InitPlanOperator;
import io.skein.exec.operator.basic.LimitOperator;
import io.skein.exec.operator.basic.OneTimeFilterOperator;
import io.skein.exec.operator.basic.ProjectOperator;
import io.skein.exec.operator.basic.ProjectSetOperator;
import io.skein.exec.operator.basic.SingleWorkerOperator;
import io.skein.exec.operator.basic.UniqueOperator;
import io.skein.exec.operator.basic.ValuesOperator;
import io.skein.exec.operator.cte.CteScanOperator;
import io.skein.exec.operator.cte.RecursiveUnionOperator;
import io.skein.exec.operator.cte.WithOperator;
import io.skein.exec.operator.gather.GatherMergeOperator;
import io.skein.exec.operator.gather.GatherOperator;
import io.skein.exec.operator.gather.RedistributeOperator;
import io.skein.exec.operator.join.CorrelateOperator;
import io.skein.exec.operator.join.HashJoinOperator;
import io.skein.exec.operator.join.MergeJoinOperator;
import io.skein.exec.operator.modify.ChangeOperator;
import io.skein.exec.operator.modify.InsertOperator;
import io.skein.exec.operator.modify.LockRowsOperator;
import io.skein.exec.operator.modify.MergeOperator;
import io.skein.exec.operator.partition.PartitionAppendOperator;
import io.skein.exec.operator.scan.ForeignScanOperator;
import io.skein.exec.operator.scan.IndexScanOperator;
import io.skein.exec.operator.scan.PartitionScanOperator;
import io.skein.exec.operator.scan.SeqScanOperator;
import io.skein.exec.operator.sort.SortOperator;
import io.skein.exec.operator.window.WindowOperator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** The operator of each plan node. */
public final class Operators implements OperatorFactory {
    public static final Operators ALL = new Operators();

    private final Map<Class<? extends Plan>, OperatorFactory> factories = new HashMap<>();

    private Operators() {
        bind(Plan.SeqScan.class, SeqScanOperator::new);
        bind(Plan.IndexScan.class, IndexScanOperator::new);
        bind(Plan.ForeignScan.class, ForeignScanOperator::new);
        bind(Plan.PartitionAppend.class, PartitionAppendOperator::of);
        bind(Plan.PartitionScan.class, PartitionScanOperator::new);
        bind(Plan.Insert.class, InsertOperator::new);
        bind(Plan.Update.class, ChangeOperator::new);
        bind(Plan.Delete.class, ChangeOperator::new);
        bind(Plan.Merge.class, MergeOperator::new);
        bind(Plan.LockRows.class, LockRowsOperator::new);
        bind(Plan.Values.class, ValuesOperator::new);
        bind(Plan.ProjectSet.class, ProjectSetOperator::new);
        bind(
                Plan.Filter.class,
                (plan, participant) -> plan.isOneTime()
                        ? new OneTimeFilterOperator(plan, participant)
                        : new FilterOperator(plan, participant));
        bind(Plan.Project.class, ProjectOperator::new);
        bind(Plan.Limit.class, LimitOperator::new);
        bind(Plan.Sort.class, SortOperator::new);
        bind(Plan.Gather.class, GatherOperator::new);
        bind(Plan.GatherMerge.class, GatherMergeOperator::new);
        bind(Plan.Redistribute.class, RedistributeOperator::new);
        bind(Plan.GroupTopN.class, GroupTopNOperator::new);
        bind(Plan.Unique.class, UniqueOperator::new);
        bind(Plan.Aggregate.class, AggregateOperator::of);
        bind(Plan.Window.class, WindowOperator::new);
        bind(Plan.Append.class, AppendOperator::new);
        bind(Plan.SingleWorker.class, SingleWorkerOperator::new);
        bind(Plan.InitPlan.class, InitPlanOperator::new);
        bind(Plan.HashJoin.class, HashJoinOperator::new);
        bind(Plan.MergeJoin.class, MergeJoinOperator::new);
        bind(Plan.Correlate.class, CorrelateOperator::new);
        bind(Plan.With.class, WithOperator::new);
        bind(Plan.CteScan.class, CteScanOperator::new);
        bind(Plan.RecursiveUnion.class, RecursiveUnionOperator::new);
    }

    @Override
    public Operator create(Plan plan, Participant participant) {
        return Objects.requireNonNull(
                        factories.get(plan.getClass()), plan.getClass().getSimpleName())
                .create(plan, participant);
    }

    private <P extends Plan> void bind(Class<P> node, BiFunction<P, Participant, Operator> constructor) {
        factories.put(node, (plan, participant) -> constructor.apply(node.cast(plan), participant));
    }
}
