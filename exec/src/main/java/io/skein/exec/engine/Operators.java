package io.skein.exec.engine;

import io.skein.core.plan.Plan;
import io.skein.exec.aggregate.AggregateOperator;
import io.skein.exec.basic.AppendOperator;
import io.skein.exec.basic.FilterOperator;
import io.skein.exec.basic.InitPlanOperator;
import io.skein.exec.basic.LimitOperator;
import io.skein.exec.basic.OneTimeFilterOperator;
import io.skein.exec.basic.ProjectOperator;
import io.skein.exec.basic.ProjectSetOperator;
import io.skein.exec.basic.SingleWorkerOperator;
import io.skein.exec.basic.UniqueOperator;
import io.skein.exec.basic.ValuesOperator;
import io.skein.exec.cte.CteScanOperator;
import io.skein.exec.cte.RecursiveUnionOperator;
import io.skein.exec.cte.WithOperator;
import io.skein.exec.exchange.GatherMergeOperator;
import io.skein.exec.exchange.GatherOperator;
import io.skein.exec.exchange.RedistributeOperator;
import io.skein.exec.join.CorrelateOperator;
import io.skein.exec.join.HashJoinOperator;
import io.skein.exec.join.MergeJoinOperator;
import io.skein.exec.modify.ChangeOperator;
import io.skein.exec.modify.InsertOperator;
import io.skein.exec.modify.LockRowsOperator;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.OperatorFactory;
import io.skein.exec.operator.Participant;
import io.skein.exec.partition.PartitionAppendOperator;
import io.skein.exec.scan.ForeignScanOperator;
import io.skein.exec.scan.IndexScanOperator;
import io.skein.exec.scan.PartitionScanOperator;
import io.skein.exec.scan.SeqScanOperator;
import io.skein.exec.sort.SortOperator;
import io.skein.exec.window.WindowOperator;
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
