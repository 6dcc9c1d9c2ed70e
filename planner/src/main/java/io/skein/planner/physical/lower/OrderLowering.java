package io.skein.planner.physical.lower;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.Plan;
import io.skein.core.plan.RankLimit;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.RankLimits;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import io.skein.planner.physical.Collations;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Pipelines;
import io.skein.planner.physical.Sorts;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Sort;
import org.jspecify.annotations.Nullable;

/** Plans the nodes that need their input in an order. A Sort is added only to the candidates that lack it. */
final class OrderLowering {
    private final Lowering.Inputs inputs;
    private final Estimator estimator;
    private final boolean byCost;

    OrderLowering(Lowering.Inputs inputs, Estimator estimator, boolean byCost) {
        this.inputs = inputs;
        this.estimator = estimator;
        this.byCost = byCost;
    }

    Candidates lower(RelNode node, Demand demand) {
        if (node instanceof Limit limit) {
            return limit(limit, demand);
        }
        if (node instanceof DistinctOn distinct) {
            return sorted(node, distinct.collation(), RankLimits.of(distinct), demand)
                    .map(demand, input -> Sorts.unique(input, distinct.keys(), estimator.rows(node)));
        }
        if (node instanceof Windowed window) {
            return window(window, null, demand);
        }
        return sorted(node, ((Sort) node).getCollation(), null, demand);
    }

    /** @param limit which rows a filter above may pass, if not all */
    Candidates window(Windowed window, @Nullable RankLimit limit, Demand demand) {
        List<SortKey> keys =
                Lists.concat(window.partition().stream().map(SortKey::ascending).toList(), window.order());
        return sorted(window, Collations.of(keys), limit, demand)
                .map(demand, input -> Sorts.window(input, window.partition(), window.order(), window.calls()));
    }

    private Candidates sorted(RelNode node, RelCollation order, @Nullable RankLimit limit, Demand demand) {
        Demand ordered = demand.ordered(order);
        UnaryOperator<PhysicalRel> sort = input -> Sorts.ordered(input, order);
        Candidates unsorted = inputs.candidates(node.getInput(0), ordered);
        Candidates results = unsorted.sort(ordered, sort);
        if (limit == null || !byCost) {
            return results;
        }
        double needed = estimator.rowsWithin(limit, node.getInput(0));
        for (PhysicalRel input : unsorted.plans()) {
            if (!input.collation().satisfies(order)) {
                results.add(Sorts.groupTopN(input, limit, needed), sort);
            }
        }
        return results.onlyOrdered();
    }

    private Candidates limit(Limit limit, Demand demand) {
        RelCollation order = limit.collation();
        Plan.RowRange range = new Plan.RowRange(Scalars.toExpr(limit.offset()), Scalars.toExpr(limit.count()));
        if (order.getKeys().isEmpty() && Nodes.terms(limit).stream().allMatch(bound -> bound.equals(Terms.NO_BIGINT))) {
            return inputs.candidates(limit.getInput(), demand);
        }
        double read = Estimator.rowsRead(limit);
        boolean bounded = !limit.withTies()
                && !limit.count().equals(Terms.NO_BIGINT)
                && Effects.isDeterministic(Nodes.terms(limit));
        List<Integer> ties = limit.withTies() ? order.getKeys() : List.of();
        Demand first = new Demand(order, Math.min(1, read / estimator.rows(limit.getInput())), demand.parallel());
        return inputs.candidates(limit.getInput(), first)
                .sort(
                        first,
                        input -> bounded && !input.collation().satisfies(order)
                                ? Sorts.sort(input, order, range, read)
                                : Sorts.ordered(input, order))
                .map(demand, input -> Pipelines.limit(input, range, ties, read, estimator.rows(limit)));
    }
}
