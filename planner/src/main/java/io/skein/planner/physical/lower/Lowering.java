package io.skein.planner.physical.lower;

import io.skein.core.expr.Expr;
import io.skein.core.expr.StatefulCalls;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.RowExpressions;
import io.skein.core.type.SqlType;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.RecursiveUnion;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.InitPlan;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.RankLimits;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import io.skein.planner.physical.OutputColumns;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import io.skein.planner.physical.PlanSpace;
import io.skein.planner.physical.Subplans;
import io.skein.planner.physical.partition.PartitionedScans;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Finds the cheapest physical plan of a logical tree. */
public final class Lowering {
    private final PlanSpace space;
    private final Estimator estimator;
    private final ScanLowering scans;
    private final ForeignLowering externals;
    private final JoinLowering joins;
    private final OrderLowering orders;
    private final AggregateLowering aggregates;

    /**
     * @param slots hands out those of index look-ups
     * @param byCost whether to use indexes and to choose a join's sides, or to keep to the plainest plan
     * @param qualified whether columns are named with their table
     */
    public Lowering(
            PlanSpace space,
            Estimator estimator,
            PartitionedScans partitions,
            IntSupplier slots,
            boolean byCost,
            boolean qualified) {
        this.space = space;
        this.estimator = estimator;
        this.scans = new ScanLowering(space, estimator, partitions, byCost, qualified);
        this.externals = new ForeignLowering(space, estimator, qualified);
        this.joins = new JoinLowering(this::candidates, estimator, scans, slots, byCost);
        this.orders = new OrderLowering(this::candidates, estimator, byCost);
        this.aggregates = new AggregateLowering(this::candidates, estimator);
    }

    /** How each family of nodes asks for the plans of its inputs. */
    interface Inputs {
        Candidates candidates(RelNode node, Demand demand);
    }

    /** @param loaded whether the rows are going to fill a table */
    public Plan lower(RelNode root, boolean loaded) {
        Candidates plans = candidates(root, new Demand(RelCollations.EMPTY, 1, space.workers() > 0));
        return (loaded ? plans.bestToLoad() : plans.best()).plan();
    }

    private Candidates candidates(RelNode node, Demand demand) {
        TableAccess access = TableAccess.of(node);
        if (access != null) {
            return scans.lower(access, demand);
        }
        if (node instanceof Project project) {
            return project(project, demand);
        }
        if (node instanceof Filter filter) {
            return filter(filter, demand);
        }
        if (node instanceof KindedJoin join) {
            return joins.lower(join, demand);
        }
        if (node instanceof Aggregate aggregate) {
            return aggregates.lower(aggregate, demand);
        }
        if (node instanceof Sort || node instanceof Limit || node instanceof DistinctOn || node instanceof Windowed) {
            return orders.lower(node, demand);
        }
        if (node instanceof Union) {
            return append(node, demand);
        }
        if (node instanceof ProjectSet functions) {
            return projectSet(functions, demand);
        }
        if (node instanceof InitPlan subplan) {
            PhysicalRel subquery = candidates(subplan.getRight(), demand.all()).best();
            return candidates(subplan.getLeft(), ofReader(subplan.getRight(), demand))
                    .map(demand, input -> Subplans.initPlan(input, subquery, subplan.slot()));
        }
        if (node instanceof With with) {
            PhysicalRel query = candidates(with.getRight(), demand.all()).best();
            return candidates(with.getLeft(), ofReader(with.getRight(), demand))
                    .map(demand, input -> Subplans.with(input, query, with.cte(), with.name()));
        }
        return new Candidates(demand).add(onlyPlan(node, demand));
    }

    /** Workers need a subplan to have ended before they start, so it would advance sequences for rows that nothing reads. */
    private static Demand ofReader(RelNode subplan, Demand demand) {
        return Effects.calls(subplan, Volatility.SESSION) ? demand.serial() : demand;
    }

    private PhysicalRel onlyPlan(RelNode node, Demand demand) {
        OutputColumns columns = columnsOf(node);
        if (node instanceof ForeignScan scan) {
            return externals.lower(scan, scan, List.of());
        }
        if (node instanceof ConstantRows values) {
            return Pipelines.values(space, columns, values.rows());
        }
        if (node instanceof CteScan scan) {
            return Subplans.cteScan(space, columns, scan.cte(), scan.name(), estimator.rows(node));
        }
        Candidates inputs = candidates(node.getInput(0), demand.all());
        PhysicalRel input = inputs.best();
        if (node instanceof RecursiveUnion union) {
            PhysicalRel step = candidates(union.getRight(), demand.repeated()).best();
            return Subplans.recursiveUnion(input, step, union.cte(), union.distinct(), estimator.rows(node));
        }
        Write write = (Write) node;
        PhysicalRel load = Pipelines.write(inputs.bestToLoad(), columns, write::lower);
        if (load.plan() instanceof Plan.Insert insert && insert.loadsInParallel()) {
            return load;
        }
        PhysicalRel plan = Pipelines.write(input, columns, write::lower);
        return (numbersTableRows(RowExpressions.of(plan.plan()), write.getInput())
                        || sweepsTable(plan.plan(), write.getInput()))
                ? Pipelines.write(
                        candidates(write.getInput(), demand.all().serial()).best(), columns, write::lower)
                : plan;
    }

    /** Workers would shuffle a table's rows, which a sequence is expected to number in the order in which they are stored. */
    private static boolean numbersTableRows(List<Expr> expressions, RelNode input) {
        return StatefulCalls.in(expressions).volatility().isAtLeast(Volatility.SESSION) && keepsStoredOrder(input);
    }

    /** Two statements that change much of a table would deadlock unless both took its rows in the same order. */
    private static boolean sweepsTable(Plan write, RelNode input) {
        return write instanceof Plan.Change change
                && Plan.Insert.isWorthSharing(change.input())
                && keepsStoredOrder(input);
    }

    private static boolean keepsStoredOrder(RelNode input) {
        return !Nodes.any(
                input,
                node -> !(node instanceof ColumnScan
                        || node instanceof Filter
                        || node instanceof Project
                        || node instanceof Union
                        || (node instanceof Limit limit
                                && limit.collation().getKeys().isEmpty())));
    }

    private Candidates project(Project project, Demand demand) {
        List<RexNode> terms = project.getProjects();
        List<Expr> expressions = terms.stream().map(Scalars::toExpr).toList();
        Demand below = demand.renumbered(column -> Terms.columnOf(terms.get(column)));
        Candidates inputs = candidates(
                project.getInput(), numbersTableRows(expressions, project.getInput()) ? below.serial() : below);
        OutputColumns columns = Pipelines.projected(inputs.best().columns(), expressions);
        return inputs.map(demand, input -> Pipelines.project(input, expressions, columns));
    }

    /** Conjuncts that read no column get a filter of their own, which is tested once and before the input runs. */
    private Candidates filter(Filter filter, Demand demand) {
        Map<Boolean, List<RexNode>> byInvariance =
                Terms.conjuncts(filter.getCondition()).stream().collect(Collectors.partitioningBy(Terms::isInvariant));
        List<RexNode> once = byInvariance.getOrDefault(true, List.of());
        List<RexNode> perRow = byInvariance.getOrDefault(false, List.of());
        if (once.isEmpty() && filter.getInput() instanceof ForeignScan scan) {
            List<Expr> conjuncts = perRow.stream().map(Scalars::toExpr).toList();
            return new Candidates(demand).add(externals.lower(filter, scan, conjuncts));
        }
        RelNode input = once.isEmpty() ? filter.getInput() : Nodes.filter(filter.getInput(), perRow);
        Expr condition = Scalars.toExpr(Terms.and(once.isEmpty() ? perRow : once));
        Candidates inputs = input instanceof Windowed window
                ? orders.window(window, RankLimits.of(filter).orElse(null), demand)
                : candidates(input, demand);
        return inputs.map(demand, plan -> Pipelines.filter(plan, condition, estimator.rows(filter)));
    }

    private Candidates projectSet(ProjectSet functions, Demand demand) {
        List<Plan.ProjectSet.Call> calls = functions.calls().stream()
                .map(call -> new Plan.ProjectSet.Call(
                        call.function(),
                        call.arguments().stream().map(Scalars::toExpr).toList(),
                        call.types()))
                .toList();
        int width = Nodes.width(functions.getInput());
        OutputColumns added = columnsOf(functions)
                .select(ImmutableBitSet.range(width, Nodes.width(functions)).asList());
        return candidates(functions.getInput(), demand.renumbered(column -> column < width ? column : -1))
                .map(
                        demand,
                        input -> Pipelines.projectSet(
                                input,
                                calls,
                                functions.ordinality(),
                                input.columns().plus(added),
                                estimator.rows(functions)));
    }

    private Candidates append(RelNode union, Demand demand) {
        List<SqlType> types = Types.sqlTypes(union.getRowType());
        Demand unordered = demand.renumbered(column -> -1);
        List<Candidates> inputs = union.getInputs().stream()
                .map(input -> candidates(input, unordered).map(unordered, plan -> relabel(plan, types)))
                .toList();
        OutputColumns columns = inputs.get(0).best().columns();
        return new Candidates(demand)
                .add(Pipelines.append(inputs.stream().map(Candidates::best).toList(), columns))
                .add(Pipelines.append(
                        inputs.stream().map(Candidates::bestShared).toList(), columns));
    }

    private static PhysicalRel relabel(PhysicalRel plan, List<SqlType> types) {
        OutputColumns columns = plan.columns();
        return Pipelines.project(
                plan,
                IntStream.range(0, types.size())
                        .mapToObj(column -> Operands.relabel(columns.reference(column), types.get(column)))
                        .toList());
    }

    private static OutputColumns columnsOf(RelNode node) {
        return new OutputColumns(node.getRowType().getFieldNames(), Types.sqlTypes(node.getRowType()));
    }
}
