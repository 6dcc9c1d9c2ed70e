package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.mapping.Mappings;
import org.jspecify.annotations.Nullable;

/** Lifts out of one subquery all that reads the outer row. Each method answers null for a shape that it cannot lift. */
final class Lifter {
    /** Each subquery that copies the outer side doubles it for the next. */
    private static final int MOST_COPIED_JOINS = 8;

    /** A limit without an order ends its scan at the first rows that match. With fewer groups, it finds them soon. */
    private static final double FEWEST_UNORDERED_GROUPS = 1000;

    private final OuterRow outer;

    /** What must be true of the outer row for the subquery to run at all. */
    private final List<RexNode> guards;

    private final Estimator estimator;

    Lifter(OuterRow outer, List<RexNode> guards, Estimator estimator) {
        this.estimator = estimator;
        this.outer = outer;
        this.guards = guards;
    }

    @Nullable
    Lifted lift(RelNode node) {
        if (node instanceof Project || node instanceof Filter) {
            Lifted input = lift(node.getInput(0));
            Lifted lifted = input == null ? null : input.under(node);
            return lifted == null ? null : settle(lifted);
        }
        if (node instanceof KindedJoin join && join.kind() == JoinKind.INNER && !join.isDependent()) {
            return innerJoin(join);
        }
        if (!outer.isReadBy(node)) {
            return guards.isEmpty() || Effects.isHarmless(node) ? Lifted.whole(node) : null;
        }
        if (node instanceof KindedJoin join) {
            return leftPreservingJoin(join);
        }
        if (node instanceof Limit limit) {
            return limit(limit);
        }
        return node instanceof Aggregate aggregate && aggregate.getGroupCount() > 0 ? aggregate(aggregate) : null;
    }

    /**
     * Groups by the inner operands of the equalities with the outer row as well. An outer row without inner ones then has
     * no group, even if the aggregate has no keys.
     */
    @Nullable
    Lifted aggregate(Aggregate aggregate) {
        Lifted input = lift(aggregate.getInput());
        if (input == null || readsOuterRowOnlyInEqualities(input)) {
            return input == null ? null : grouped(aggregate, input, false);
        }
        Lifted nearest = firstOfEachGroup(GroupLimit.ofExtreme(aggregate, input, outer), false);
        Lifted pairs = nearest == null ? withOuterValues(input) : null;
        return pairs == null ? nearest : grouped(aggregate, pairs, true);
    }

    /** @param paired whether the rows have been joined with the outer values */
    private @Nullable Lifted grouped(Aggregate aggregate, Lifted input, boolean paired) {
        Correlation correlation = Correlation.of(input.conditions(), outer);
        List<RexNode> keys = correlation.keys();
        RelNode rows =
                isHarmless(input, correlation) || (paired && correlation.local().isEmpty())
                        ? input.input()
                        : askedAbout(input.input(), correlation.matches());
        if (rows == null || !Effects.isHarmless(keys)) {
            return null;
        }
        RelNode grouped = group(aggregate, keys, rows, correlation.local(), input.values());
        return new Lifted(
                grouped,
                correlation.matchesOnKeys(),
                Nodes.columns(grouped).subList(keys.size(), Nodes.width(grouped)));
    }

    private @Nullable Lifted limit(Limit limit) {
        Lifted input = lift(limit.getInput());
        GroupLimit window = input == null ? null : GroupLimit.of(limit, input, outer);
        if (input == null || window != null || limit.collation().getKeys().isEmpty()) {
            return firstOfEachGroup(window, false);
        }
        Lifted pairs = withOuterValues(input);
        return pairs == null ? null : firstOfEachGroup(GroupLimit.of(limit, pairs, outer), true);
    }

    /** Ranking rows is costly, so the groups that no outer row asks about are left out first, if they are many. */
    private @Nullable Lifted firstOfEachGroup(@Nullable GroupLimit window, boolean paired) {
        if (window == null || !Effects.isHarmless(window.correlation().keys())) {
            return null;
        }
        Lifted input = window.input();
        Correlation correlation = window.correlation();
        if (paired && correlation.local().isEmpty()) {
            return window.over(input.input());
        }
        List<RexNode> keys = correlation.keys();
        double asked = estimator.rows(outer.rows());
        double groups = estimator.of(input.input()).groups(Terms.columns(keys).asList());
        boolean harmless = isHarmless(input, correlation);
        if (!window.isOrdered() && (!harmless || groups < FEWEST_UNORDERED_GROUPS)) {
            return null;
        }
        boolean reduced = !keys.isEmpty() && outer.isRepeatable() && (!harmless || asked < groups);
        RelNode rows = reduced ? askedAbout(input.input(), correlation.matches()) : null;
        if (rows == null && harmless && (asked >= DecorrelationRule.RUNS_PER_SORT || (groups > 1 && asked >= groups))) {
            rows = input.input();
        }
        return rows == null ? null : window.over(rows);
    }

    private boolean readsOuterRowOnlyInEqualities(Lifted input) {
        return input.values().stream().noneMatch(outer::isReadBy)
                && Correlation.of(input.conditions(), outer).others().isEmpty();
    }

    private @Nullable Lifted withOuterValues(Lifted input) {
        OuterValues values = new OuterValues(input, outer);
        return canCopyOuterRows() && values.canBeJoined(estimator) ? values.join(guards) : null;
    }

    private boolean canCopyOuterRows() {
        return Effects.isDeterministic(outer.rows()) && joinsIn(outer.rows()) <= MOST_COPIED_JOINS;
    }

    /** Whether the subquery may also be computed for rows that no outer row asks about. */
    private static boolean isHarmless(Lifted input, Correlation correlation) {
        return Effects.isHarmless(correlation.local()) && Effects.isHarmless(input.values());
    }

    private static RelNode group(
            Aggregate aggregate, List<RexNode> keys, RelNode rows, List<RexNode> conditions, List<RexNode> values) {
        RelNode operands = Nodes.project(Nodes.filter(rows, conditions), Lists.concat(keys, values));
        Mappings.TargetMapping shifted =
                Mappings.target(column -> keys.size() + column, values.size(), keys.size() + values.size());
        return Nodes.aggregate(
                operands,
                keys.size() + aggregate.getGroupCount(),
                aggregate.getAggCallList().stream()
                        .map(call -> call.transform(shifted))
                        .toList());
    }

    /** The inner rows that some outer row asks about, with a fence that keeps what may fail above them. */
    private @Nullable RelNode askedAbout(RelNode inner, List<RexNode> matches) {
        if (!canCopyOuterRows()) {
            return null;
        }
        List<RexNode> condition = outer.joined(Lists.concat(guards, matches), Nodes.width(inner), 0);
        return Nodes.fence(KindedJoin.of(inner, outer.rows(), JoinKind.SEMI, condition));
    }

    private @Nullable Lifted innerJoin(KindedJoin join) {
        Lifted left = lift(join.getLeft());
        Lifted right = left == null ? null : lift(join.getRight());
        if (left == null || right == null) {
            return null;
        }
        int width = Nodes.width(left.input());
        List<RexNode> values = Lists.concat(left.values(), Terms.shift(right.values(), width));
        List<RexNode> conditions = Lists.concat(left.conditions(), Terms.shift(right.conditions(), width));
        RelNode product = KindedJoin.of(left.input(), right.input(), JoinKind.INNER, List.of());
        return settle(
                new Lifted(product, Lists.concat(conditions, Terms.substitute(join.conjuncts(), values)), values));
    }

    /** Its left rows are treated one by one, so a filter on them may as well come after it. */
    private @Nullable Lifted leftPreservingJoin(KindedJoin join) {
        boolean liftable = join.kind() != JoinKind.FULL
                && join.kind() != JoinKind.SINGLE
                && !join.isDependent()
                && !outer.isReadBy(join.getRight())
                && Effects.isHarmless(join.getRight());
        Lifted left = liftable ? lift(join.getLeft()) : null;
        if (left == null) {
            return null;
        }
        int width = Nodes.width(left.input());
        List<RexNode> both = Lists.concat(left.values(), Terms.shift(Nodes.columns(join.getRight()), width));
        List<RexNode> terms = Terms.substitute(Nodes.terms(join), both);
        if (terms.stream().anyMatch(outer::isReadBy) || !Effects.isHarmless(terms)) {
            return null;
        }
        RelNode joined =
                new KindedJoin(left.input(), join.getRight(), join.kind(), terms.get(0), terms.get(1), List.of());
        List<RexNode> added = Nodes.columns(joined).subList(width, Nodes.width(joined));
        return new Lifted(joined, left.conditions(), Lists.concat(left.values(), added));
    }

    private Lifted settle(Lifted lifted) {
        return lifted.applying(condition -> !outer.isReadBy(condition) && Effects.isHarmless(condition));
    }

    private static int joinsIn(RelNode tree) {
        return (tree instanceof KindedJoin ? 1 : 0)
                + tree.getInputs().stream().mapToInt(Lifter::joinsIn).sum();
    }
}
