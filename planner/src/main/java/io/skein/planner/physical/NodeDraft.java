package io.skein.planner.physical;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.planner.physical.cost.Cost;
import io.skein.planner.physical.cost.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelDistribution;
import org.apache.calcite.rel.RelDistributions;

/** A node in the making. It starts as a copy of its first input, so each operator states only what it changes. */
final class NodeDraft {
    private final PlanSpace space;
    private final List<PhysicalRel> inputs = new ArrayList<>();
    private OutputColumns columns = OutputColumns.NONE;
    private double rows;
    private RelCollation collation = RelCollations.EMPTY;
    private RelDistribution distribution = RelDistributions.SINGLETON;
    private Cost cost = Cost.ZERO;
    private boolean usesSession;

    private NodeDraft(PlanSpace space) {
        this.space = space;
    }

    static NodeDraft leaf(PlanSpace space, OutputColumns columns, double rows) {
        return new NodeDraft(space).columns(columns).rows(rows);
    }

    static NodeDraft over(PhysicalRel input) {
        return leaf(input.space(), input.columns(), input.rows())
                .input(input)
                .collation(input.collation())
                .distribution(input.distribution())
                .cost(none -> input.cost());
    }

    NodeDraft input(PhysicalRel input) {
        inputs.add(input);
        return usesSession(input.usesSession());
    }

    NodeDraft columns(OutputColumns yielded) {
        columns = yielded;
        return this;
    }

    NodeDraft rows(double estimate) {
        rows = Math.max(1, estimate);
        return this;
    }

    NodeDraft collation(RelCollation order) {
        collation = order;
        return this;
    }

    NodeDraft distribution(RelDistribution shares) {
        distribution = shares;
        return this;
    }

    /** Keeps what survives of both traits when columns get new numbers, or none (-1). */
    NodeDraft renumber(IntUnaryOperator numbers) {
        List<Integer> keys = distribution.getKeys().stream()
                .map(numbers::applyAsInt)
                .distinct()
                .toList();
        if (!keys.isEmpty()) {
            distribution = keys.contains(-1) ? RelDistributions.RANDOM_DISTRIBUTED : RelDistributions.hash(keys);
        }
        return collation(Collations.renumber(collation, numbers));
    }

    /** Promises neither an order nor which share a row is in. */
    NodeDraft shuffled() {
        return renumber(column -> -1);
    }

    NodeDraft cost(UnaryOperator<Cost> change) {
        cost = change.apply(cost);
        return this;
    }

    NodeDraft streams(double work) {
        cost = cost.streaming(work / sharers());
        return this;
    }

    NodeDraft blocks(double work) {
        cost = cost.blocking(work / sharers());
        return this;
    }

    /** Evaluates these for a number of rows. */
    NodeDraft evaluates(List<Expr> exprs, double times) {
        return usesSession(exprs.stream().anyMatch(expr -> expr.volatility().isAtLeast(Volatility.SESSION)))
                .streams(Work.of(exprs) * times);
    }

    NodeDraft usesSession(boolean does) {
        usesSession |= does;
        return this;
    }

    NodeDraft enabledBy(Setting<Boolean> setting) {
        cost = cost.disabledUnless(space.settings().get(setting));
        return this;
    }

    /** How many participants divide the node's work. */
    int sharers() {
        return isPartial() ? space.participants() : 1;
    }

    PhysicalRel build(Function<Output, Plan> node) {
        Plan plan = node.apply(new Output(columns.names(), columns.types(), isPartial(), rows, cost.total()));
        RelTraitSet traits = RelTraitSet.createEmpty().plus(distribution).plus(collation);
        return new PhysicalRel(space, traits, plan, inputs, cost, usesSession);
    }

    private boolean isPartial() {
        return distribution.getType() != RelDistribution.Type.SINGLETON;
    }
}
