package io.skein.planner.logical.rewrite;

import io.skein.core.function.Volatility;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.IdentifyingColumns;
import io.skein.planner.logical.InitPlan;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.mapping.Mappings;

/** Drops the columns that nothing reads, and with them the subqueries, windows and outer joins that only add those. */
public final class ColumnPruning {
    private ColumnPruning() {}

    public static RelNode prune(RelNode root) {
        return prune(root, ImmutableBitSet.range(Nodes.width(root)));
    }

    /** A node and, in order, the columns of the original that it has. */
    private record Pruned(RelNode node, ImmutableBitSet columns) {}

    /** The node with exactly the wanted columns. */
    private static RelNode prune(RelNode node, ImmutableBitSet wanted) {
        Pruned pruned = narrow(node, wanted);
        return Nodes.select(
                pruned.node,
                wanted.asList().stream().map(pruned.columns::indexOf).toList());
    }

    private static Pruned narrow(RelNode node, ImmutableBitSet wanted) {
        if (node instanceof ColumnScan scan) {
            return new Pruned(scan.narrowed(wanted), wanted);
        }
        if (node instanceof ForeignScan scan) {
            return new Pruned(scan.narrowed(wanted), wanted);
        }
        if (node instanceof Project project) {
            return project(project, wanted);
        }
        if (node instanceof Filter filter) {
            Pruned input = narrow(filter.getInput(), wanted.union(Terms.columns(filter.getCondition())));
            RexNode condition = Terms.renumber(filter.getCondition(), input.columns::indexOf);
            return new Pruned(Nodes.filter(input.node, List.of(condition)), input.columns);
        }
        if (node instanceof KindedJoin join) {
            return join(join, wanted);
        }
        if (node instanceof Aggregate aggregate) {
            return aggregate(aggregate, wanted);
        }
        if (node instanceof Windowed windowed) {
            return window(windowed, wanted);
        }
        if (node instanceof ProjectSet functions) {
            return projectSet(functions, wanted);
        }
        if (node instanceof Sort || node instanceof Limit || node instanceof DistinctOn) {
            return ordered(node, wanted);
        }
        if (node instanceof Union) {
            return new Pruned(Nodes.mapInputs(node, input -> prune(input, wanted)), wanted);
        }
        if (node instanceof With || node instanceof InitPlan) {
            RelNode body = prune(node.getInput(0), wanted);
            boolean unused =
                    node instanceof InitPlan subplan && !Nodes.readsAny(body, ImmutableBitSet.of(subplan.slot()));
            return new Pruned(
                    unused ? body : node.copy(node.getTraitSet(), List.of(body, prune(node.getInput(1)))), wanted);
        }
        return new Pruned(Nodes.mapInputs(node, ColumnPruning::prune), ImmutableBitSet.range(Nodes.width(node)));
    }

    private static Pruned project(Project project, ImmutableBitSet wanted) {
        List<RexNode> all = project.getProjects();
        List<Integer> kept = IntStream.range(0, all.size())
                .filter(column -> wanted.get(column) || !Effects.isDeterministic(all.get(column)))
                .boxed()
                .toList();
        List<RexNode> terms = kept.stream().map(all::get).toList();
        Pruned input = narrow(project.getInput(), Terms.columns(terms));
        List<RexNode> renumbered = terms.stream()
                .map(term -> Terms.renumber(term, input.columns::indexOf))
                .toList();
        return new Pruned(Nodes.project(input.node, renumbered), ImmutableBitSet.of(kept));
    }

    private static Pruned join(KindedJoin join, ImmutableBitSet wanted) {
        int leftWidth = join.leftWidth();
        if (wanted.length() <= leftWidth && onlyAddsColumns(join)) {
            return narrow(join.getLeft(), wanted);
        }
        ImmutableBitSet ofLeft = ImmutableBitSet.range(leftWidth);
        ImmutableBitSet read =
                Terms.columns(Nodes.terms(join)).union(join.yieldsRight() ? wanted : wanted.intersect(ofLeft));
        RelNode right = prune(join.getRight(), read.except(ofLeft).shift(-leftWidth));
        List<Binding> used = join.bindings().stream()
                .filter(binding -> Nodes.readsAny(right, ImmutableBitSet.of(binding.slot())))
                .toList();
        ImmutableBitSet both =
                read.union(ImmutableBitSet.of(used.stream().map(Binding::column).toList()));
        ImmutableBitSet left = both.intersect(ofLeft);
        KindedJoin narrowed = new KindedJoin(
                prune(join.getLeft(), left),
                right,
                join.kind(),
                Terms.renumber(join.condition(), both::indexOf),
                Terms.renumber(join.test(), both::indexOf),
                used.stream()
                        .map(binding -> new Binding(both.indexOf(binding.column()), binding.slot()))
                        .toList());
        return new Pruned(narrowed, join.yieldsRight() ? both : left.setIf(leftWidth, join.kind() == JoinKind.MARK));
    }

    private static boolean onlyAddsColumns(KindedJoin join) {
        boolean oneForOne = join.kind() == JoinKind.SINGLE
                || join.kind() == JoinKind.MARK
                || (join.kind() == JoinKind.LEFT && IdentifyingColumns.matchesAtMostOnce(join));
        return oneForOne && Effects.isDeterministic(join.getRight());
    }

    private static Pruned aggregate(Aggregate aggregate, ImmutableBitSet wanted) {
        int keys = aggregate.getGroupCount();
        // An aggregate that nothing reads still makes the calls in its input.
        boolean hasEffects = wanted.isEmpty() && Effects.calls(aggregate, Volatility.STATEFUL);
        ImmutableBitSet kept = wanted.union(ImmutableBitSet.range(hasEffects ? Nodes.width(aggregate) : keys));
        if (kept.isEmpty()) {
            return new Pruned(Nodes.oneRow(aggregate.getCluster()), kept);
        }
        List<AggregateCall> calls = kept.asList().stream()
                .skip(keys)
                .map(column -> aggregate.getAggCallList().get(column - keys))
                .toList();
        ImmutableBitSet read = ImmutableBitSet.of(RelOptUtil.getAllFields2(aggregate.getGroupSet(), calls));
        Mappings.TargetMapping numbers = Mappings.target(read.asList(), Nodes.width(aggregate.getInput()));
        List<AggregateCall> renumbered =
                calls.stream().map(call -> call.transform(numbers)).toList();
        return new Pruned(Nodes.aggregate(prune(aggregate.getInput(), read), keys, renumbered), kept);
    }

    private static Pruned window(Windowed windowed, ImmutableBitSet wanted) {
        int width = Nodes.width(windowed.getInput());
        ImmutableBitSet results = wanted.except(ImmutableBitSet.range(width));
        if (results.isEmpty()) {
            return narrow(windowed.getInput(), wanted);
        }
        List<WindowCall> calls = results.asList().stream()
                .map(column -> windowed.calls().get(column - width))
                .toList();
        ImmutableBitSet.Builder builder = wanted.except(results).rebuild().addAll(windowed.partition());
        windowed.order().forEach(key -> builder.set(key.column()));
        for (WindowCall call : calls) {
            builder.addAll(call.arguments());
            if (call.filter() >= 0) {
                builder.set(call.filter());
            }
        }
        ImmutableBitSet read = builder.build();
        Windowed narrowed = new Windowed(
                prune(windowed.getInput(), read),
                windowed.partition().stream().map(read::indexOf).toList(),
                SortKey.renumber(windowed.order(), read::indexOf),
                calls.stream().map(call -> renumber(call, read)).toList());
        return new Pruned(narrowed, read.union(results));
    }

    private static WindowCall renumber(WindowCall call, ImmutableBitSet read) {
        List<Integer> arguments = call.arguments().stream().map(read::indexOf).toList();
        int filter = call.filter() < 0 ? call.filter() : read.indexOf(call.filter());
        return new WindowCall(call.function(), arguments, filter, call.frame(), call.type());
    }

    private static Pruned projectSet(ProjectSet functions, ImmutableBitSet wanted) {
        ImmutableBitSet added = ImmutableBitSet.range(Nodes.width(functions.getInput()), Nodes.width(functions));
        ImmutableBitSet read = wanted.except(added).union(Terms.columns(Nodes.terms(functions)));
        UnaryOperator<RexNode> renumbering = term -> Terms.renumber(term, read::indexOf);
        return new Pruned(functions.copy(prune(functions.getInput(), read), renumbering), read.union(added));
    }

    private static Pruned ordered(RelNode node, ImmutableBitSet wanted) {
        RelCollation order = node instanceof Sort sort
                ? sort.getCollation()
                : node instanceof Limit limit ? limit.collation() : ((DistinctOn) node).collation();
        ImmutableBitSet read = wanted.union(ImmutableBitSet.of(order.getKeys()));
        RelNode input = prune(node.getInput(0), read);
        RelCollation renumbered = RelCollations.permute(order, Mappings.target(read.asList(), Nodes.width(node)));
        if (node instanceof Limit limit) {
            return new Pruned(limit.over(input, renumbered), read);
        }
        return new Pruned(
                node instanceof DistinctOn distinct
                        ? new DistinctOn(input, renumbered, distinct.keys().size())
                        : Nodes.sort(input, renumbered),
                read);
    }
}
