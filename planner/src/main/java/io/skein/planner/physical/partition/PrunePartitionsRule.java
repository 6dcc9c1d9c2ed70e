package io.skein.planner.physical.partition;

import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Environment;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.plan.partition.Pruner;
import io.skein.planner.estimate.Selectivity;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.parallel.PhysicalRule;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;

/**
 * The steps of a partitioned scan that compare with constants are evaluated, and the others stay for the run. The scan then
 * costs what the leaves that are expected to survive do.
 */
final class PrunePartitionsRule extends PhysicalRule {
    /** Counting stops here, and all leaves are then taken to survive the constants. */
    private static final int MOST_COUNTED = 64;

    private final Bindings constants;

    PrunePartitionsRule(Environment environment) {
        super(Plan.PartitionAppend.class, plan(Plan.PartitionScan.class));
        this.constants = Bindings.of(environment);
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return !call.<PhysicalRel>rel(0)
                .plan(Plan.PartitionAppend.class)
                .partitions()
                .pruning()
                .equals(PruneStep.KEEP_ALL);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PartitionSet all =
                call.<PhysicalRel>rel(0).plan(Plan.PartitionAppend.class).partitions();
        PartitionTree table = all.tree();
        PruneStep steps = fold(all.pruning());
        List<PartitionTree> survivors =
                new Pruner(table, null).walk(steps, false).take(MOST_COUNTED);
        boolean counted = survivors.size() < MOST_COUNTED;
        double expected = Math.min(
                counted ? survivors.size() : table.leafCount(), Math.ceil(table.leafCount() * share(steps, table)));
        PartitionTree fallback = table.partitions().fallback();
        boolean withoutDefault = counted && fallback != null && fallback.isLeaf() && !survivors.contains(fallback);
        boolean ordered = all.ordered() || (table.isOrdered() && withoutDefault);
        call.transformTo(PartitionAppends.ofScan(
                call.<PhysicalRel>rel(1).input(),
                new PartitionSet(all.sources(), steps, all.positions(), expected, ordered)));
    }

    private PruneStep fold(PruneStep step) {
        if (step instanceof PruneStep.And and) {
            return PruneStep.and(and.steps().stream().map(this::fold).toList());
        }
        if (step instanceof PruneStep.Or or) {
            return PruneStep.or(or.steps().stream().map(this::fold).toList());
        }
        return step instanceof PruneStep.Compare compare && compare.isConstant() ? compare.evaluate(constants) : step;
    }

    /** Of the leaves that the steps which wait for the run will keep, judged by the table's first key column. */
    private static double share(PruneStep step, PartitionTree table) {
        if (step instanceof PruneStep.And and) {
            return and.steps().stream().mapToDouble(part -> share(part, table)).reduce(1, (a, b) -> a * b);
        }
        if (step instanceof PruneStep.Or or) {
            return Math.min(
                    1,
                    or.steps().stream().mapToDouble(part -> share(part, table)).sum());
        }
        if (!(step instanceof PruneStep.Compare compare) || compare.column().index() != table.keyPosition(0)) {
            return 1;
        }
        return switch (compare.comparison()) {
            // A little less, so that rounding up makes one leaf of one.
            case EQUAL, NOT_DISTINCT ->
                (compare.array() == null ? 0.99 : Selectivity.ARRAY_ELEMENTS)
                        / Math.max(1, table.partitions().bounds().size());
            case NOT_EQUAL, DISTINCT -> 1;
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                table.strategy() == PartitionKey.Strategy.HASH ? 1 : Selectivity.UNKNOWN_INEQUALITY;
        };
    }
}
