package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.rewrite.TwoStepCall.Partial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Groups the large input of inner joins before it is joined, by the columns that the joins and the grouping read. The
 * joins then handle a row for each group, and the aggregate above them combines the results of those groups.
 *
 * <p>It follows the ordering of joins, and picks the lowest place in that order at which grouping pays.
 */
public final class AggregateBelowJoins {
    /** With fewer rows, the second aggregate costs more to plan and start than it saves. */
    private static final double FEWEST_ROWS = 2000;

    /** What a join and the aggregate above it cost for a row, where the early aggregate costs 1. */
    private static final double ROW_COST = 1.33;

    /** What each key of variable length adds to that. */
    private static final double STRING_KEY_COST = 0.5;

    /** Without keys an aggregate costs next to nothing, so only joins that multiply the rows are worth sparing. */
    private static final double UNGROUPED_ROW_COST = 0.5;

    /** A hash table of so few groups stays in the cache, so it is cheap however few groups the result has. */
    private static final double CACHED_GROUPS = 30_000;

    private static final double MOST_PARTS_PER_GROUP = 2;

    /** A join that drops many rows should come first: it hands their scan a filter, which is cheaper than grouping. */
    private static final double LEAST_MATCHED = 0.75;

    private final Estimator estimator;
    private final Aggregate aggregate;

    /** How many rows reach the aggregate from the joins in question. */
    private final double joinedRows;

    private AggregateBelowJoins(Estimator estimator, Aggregate aggregate, RelNode joined) {
        this.joinedRows = estimator.rows(joined);
        this.estimator = estimator;
        this.aggregate = aggregate;
    }

    public static RelNode apply(RelNode tree, Estimator estimator) {
        RelNode node = Nodes.mapInputs(tree, input -> apply(input, estimator));
        return node instanceof Aggregate aggregate && Nodes.any(aggregate, KindedJoin.class::isInstance)
                ? new AggregateBelowJoins(estimator, aggregate, aggregate.getInput()).rewrite()
                : node;
    }

    private RelNode rewrite() {
        RelNode input = aggregate.getInput();
        RelNode joined = input instanceof Project project ? project.getInput() : input;
        List<RexNode> columns = input instanceof Project project ? project.getProjects() : Nodes.columns(input);
        if (joinedRows < FEWEST_ROWS
                || !aggregate.getAggCallList().stream().allMatch(TwoStepCall::serves)
                || !Effects.isDeterministic(input)) {
            return aggregate;
        }
        List<RexNode> keys = columns.subList(0, aggregate.getGroupCount());
        List<TwoStepCall> calls = Lists.map(aggregate.getAggCallList(), call -> TwoStepCall.of(call, columns));
        // A call that reads another input of the joins has to leave that part of its work to the second step.
        return Stream.of(calls, Lists.map(calls, TwoStepCall::guardedLate), Lists.map(calls, TwoStepCall::waiting))
                .distinct()
                .flatMap(split -> Stream.ofNullable(inTwoSteps(joined, keys, split)))
                .findFirst()
                .orElse(aggregate);
    }

    private @Nullable RelNode inTwoSteps(RelNode joined, List<RexNode> keys, List<TwoStepCall> calls) {
        List<Partial> partials = calls.stream()
                .flatMap(call -> call.partials().stream())
                .distinct()
                .toList();
        // The first step also sees the rows that find no match.
        if (!Effects.isHarmless(Lists.map(partials, Partial::value))) {
            return null;
        }
        ImmutableBitSet kept = Terms.columns(Lists.concat(keys, Lists.map(calls, TwoStepCall::lateTerm)));
        RelNode parts = groupWithin(joined, kept, partials);
        if (parts == null) {
            return null;
        }

        List<List<Partial>> combining = Lists.map(
                calls,
                call -> call.combining(
                        Terms.renumber(call.lateTerm(), kept::indexOf),
                        partial -> Terms.column(parts, kept.cardinality() + partials.indexOf(partial))));
        RelNode totals = Partial.aggregate(
                parts,
                renumber(keys, kept),
                combining.stream().flatMap(List::stream).toList());

        List<RexNode> columns = Nodes.columns(totals);
        List<RexNode> results = new ArrayList<>(columns.subList(0, keys.size()));
        int next = keys.size();
        for (int call = 0; call < calls.size(); call++) {
            int count = combining.get(call).size();
            results.add(calls.get(call).result(columns.subList(next, next + count)));
            next += count;
        }
        return Nodes.project(totals, results);
    }

    /** The node's kept columns and then the results of the calls, from an aggregate below one of its joins. */
    private @Nullable RelNode groupWithin(RelNode node, ImmutableBitSet kept, List<Partial> calls) {
        if (node instanceof Project project && Effects.isHarmless(project.getProjects())) {
            List<RexNode> terms = Lists.map(kept.asList(), project.getProjects()::get);
            ImmutableBitSet read = Terms.columns(terms);
            RelNode input = groupWithin(
                    project.getInput(),
                    read,
                    Lists.map(calls, call -> call.map(value -> Terms.substitute(value, project.getProjects()))));
            return input == null
                    ? null
                    : Nodes.project(
                            input,
                            Lists.concat(
                                    renumber(terms, read),
                                    Nodes.columns(input).subList(read.cardinality(), Nodes.width(input))));
        }
        if (node instanceof Union) {
            return groupBranches(node, kept, calls);
        }
        return node instanceof KindedJoin join && join.kind() == JoinKind.INNER && !join.isDependent()
                ? groupLargerInput(join, kept, calls)
                : null;
    }

    /** If one branch of a UNION ALL is grouped below its joins, the others are grouped too, to have the same columns. */
    private @Nullable RelNode groupBranches(RelNode union, ImmutableBitSet kept, List<Partial> calls) {
        if (!canGroup(union, kept) || estimator.rows(union) * LEAST_MATCHED > joinedRows) {
            return null;
        }
        List<RelNode> branches = new ArrayList<>();
        boolean pays = false;
        for (RelNode branch : union.getInputs()) {
            RelNode grouped = new AggregateBelowJoins(estimator, aggregate, branch).groupWithin(branch, kept, calls);
            pays |= grouped != null;
            branches.add(grouped == null ? group(branch, kept, calls) : grouped);
        }
        boolean alike = branches.stream()
                        .map(branch -> Types.sqlTypes(branch.getRowType()))
                        .distinct()
                        .count()
                == 1;
        return pays && alike ? union.copy(union.getTraitSet(), branches) : null;
    }

    private @Nullable RelNode groupLargerInput(KindedJoin join, ImmutableBitSet kept, List<Partial> calls) {
        boolean isLeft = estimator.rows(join.getLeft()) >= estimator.rows(join.getRight());
        RelNode larger = isLeft ? join.getLeft() : join.getRight();
        int start = isLeft ? 0 : join.leftWidth();
        ImmutableBitSet ofLarger = ImmutableBitSet.range(start, start + Nodes.width(larger));
        if (!ofLarger.contains(Terms.columns(Lists.map(calls, Partial::value)))) {
            return null;
        }
        ImmutableBitSet read = kept.union(Terms.columns(join.condition()));
        ImmutableBitSet keys = read.intersect(ofLarger).shift(-start);
        List<Partial> shifted = Lists.map(calls, call -> call.map(value -> Terms.shift(value, -start)));
        RelNode grouped = groupWithin(larger, keys, shifted);
        if (grouped == null) {
            if (!canGroup(larger, keys) || !pays(larger, keys)) {
                return null;
            }
            grouped = group(larger, keys, shifted);
        }

        // The grouped input goes on the left, and the other keeps all its columns.
        int otherStart = Nodes.width(grouped) - (isLeft ? join.leftWidth() : 0);
        IntUnaryOperator numbers = column -> ofLarger.get(column) ? keys.indexOf(column - start) : otherStart + column;
        RelNode rejoined = KindedJoin.of(
                grouped,
                isLeft ? join.getRight() : join.getLeft(),
                JoinKind.INNER,
                List.of(Terms.renumber(join.condition(), numbers)));
        IntStream results = IntStream.range(keys.cardinality(), Nodes.width(grouped));
        return Nodes.select(
                rejoined,
                IntStream.concat(IntStream.of(kept.toArray()).map(numbers), results)
                        .boxed()
                        .toList());
    }

    private boolean pays(RelNode input, ImmutableBitSet keys) {
        double rows = estimator.rows(input);
        double groups = estimator.of(input).groups(keys.asList());
        long stringKeys = Nodes.types(aggregate).subList(0, aggregate.getGroupCount()).stream()
                .filter(type -> Types.sqlType(type).layout() == Layout.BYTES)
                .count();
        double rowCost = aggregate.getGroupCount() == 0 ? UNGROUPED_ROW_COST : ROW_COST + STRING_KEY_COST * stringKeys;
        return rows * LEAST_MATCHED <= joinedRows
                && rows < rowCost * joinedRows * (1 - groups / rows)
                && groups <= Math.max(CACHED_GROUPS, MOST_PARTS_PER_GROUP * estimator.rows(aggregate));
    }

    /** Without keys, an empty input would yield a row. */
    private static boolean canGroup(RelNode input, ImmutableBitSet keys) {
        return !keys.isEmpty()
                && keys.asList().stream()
                        .allMatch(key -> equalValuesLookAlike(
                                Types.sqlType(Nodes.types(input).get(key))));
    }

    private static RelNode group(RelNode input, ImmutableBitSet keys, List<Partial> calls) {
        return Partial.aggregate(input, Lists.map(keys.asList(), key -> Terms.column(input, key)), calls);
    }

    /** A group keeps one of its equal keys, but an expression above could tell 1.0 from 1.00, or 0 from -0. */
    private static boolean equalValuesLookAlike(SqlType type) {
        return type.equalsAsLayout() && type.kind() != TypeKind.NUMERIC && type.layout() != Layout.DOUBLE;
    }

    private static List<RexNode> renumber(List<RexNode> terms, ImmutableBitSet columns) {
        return Lists.map(terms, term -> Terms.renumber(term, columns::indexOf));
    }
}
