package io.skein.planner.physical.lower;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.physical.Collations;
import io.skein.planner.physical.Groupings;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.Sorts;
import java.util.List;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.core.Aggregate;

/** Plans grouping, by hashing and by sorting. */
final class AggregateLowering {
    private final Lowering.Inputs inputs;
    private final Estimator estimator;

    AggregateLowering(Lowering.Inputs inputs, Estimator estimator) {
        this.inputs = inputs;
        this.estimator = estimator;
    }

    Candidates lower(Aggregate aggregate, Demand demand) {
        List<Integer> keys = aggregate.getGroupSet().asList();
        List<SqlType> types = Types.sqlTypes(aggregate.getInput().getRowType());
        List<AggregateCall> calls = aggregate.getAggCallList().stream()
                .map(call -> call(call, types))
                .toList();
        double groups = estimator.rows(aggregate);
        RelCollation order = groupingOrder(keys, demand);
        Candidates sources = inputs.candidates(aggregate.getInput(), demand.all(order));
        Candidates results = sources.map(demand, input -> Groupings.of(input, false, keys, calls, groups));
        if (keys.isEmpty()) {
            return results;
        }
        // Sorting wins only if groups are nearly as many as rows, and above a join that estimate is not to be trusted.
        boolean worthSorting =
                results.best().cost().disabled() > 0 || !Nodes.any(aggregate, KindedJoin.class::isInstance);
        Candidates grouped = sources.map(
                demand.all(order),
                input -> !worthSorting || Collations.groups(input.collation(), keys)
                        ? input
                        : Sorts.ordered(input, order));
        for (PhysicalRel input : grouped.plans()) {
            boolean distinct = calls.isEmpty() && keys.size() == types.size();
            if (Collations.groups(input.collation(), keys)) {
                results.add(
                        distinct ? Sorts.unique(input, keys, groups) : Groupings.of(input, true, keys, calls, groups));
            }
        }
        return results;
    }

    /** An order that brings groups together and, if it can, serves the node above as well. */
    private static RelCollation groupingOrder(List<Integer> keys, Demand demand) {
        List<SortKey> wanted =
                keys.containsAll(demand.order().getKeys()) ? SortKeyCollations.toKeys(demand.order()) : List.of();
        return Collations.of(
                Lists.concat(wanted, keys.stream().map(SortKey::ascending).toList()));
    }

    private static AggregateCall call(org.apache.calcite.rel.core.AggregateCall call, List<SqlType> inputTypes) {
        return new AggregateCall(
                CalciteAggregate.functionOf(call),
                call.getArgList().stream().map(inputTypes::get).toList(),
                call.getArgList(),
                call.isDistinct(),
                call.filterArg,
                SortKeyCollations.toKeys(call.collation),
                Types.sqlType(call.getType()));
    }
}
