package io.skein.exec.operator.aggregate;

import static io.skein.core.plan.AggregateCall.NO_FILTER;
import static io.skein.core.plan.Plan.Aggregate.Phase.SINGLE;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.aggregate.AggregateFunctions;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Restates an aggregate whose calls have DISTINCT or an order as a plan of simpler nodes, each of which spills by
 * itself. Calls that need their rows prepared alike form a branch; the branches' results meet by their keys.
 *
 * <pre>
 *          ┌─────────────────────────▶ sum(a) ───────────────┐
 * input ─▶ ├─ distinct (keys, b) ────▶ count(b) ─────────────┼─▶ one row for each key
 *          └─ sort by (keys, d) ─────▶ string_agg(c, ',') ───┘
 * </pre>
 */
final class CallBranches {
    private static final Preparation NONE = new Preparation(List.of(), List.of(), NO_FILTER);

    private final List<AggregateCall> calls;
    private final List<Integer> keys;

    /** Whether the calls that a {@link SelectingAggregate} can take are left to one, and so need no preparation. */
    private final boolean selecting;

    /** The columns that are to be distinct and the order, within each group, and the filter that goes with them. */
    private record Preparation(List<Integer> distinct, List<SortKey> order, int filter) {}

    private CallBranches(List<AggregateCall> calls, List<Integer> keys, boolean selecting) {
        this.selecting = selecting;
        this.calls = calls;
        this.keys = keys;
    }

    static boolean needsBranch(AggregateCall call) {
        return call.distinct() || !call.order().isEmpty();
    }

    static Plan expand(Plan.Aggregate plan) {
        LocalPlanBuilder input = new LocalPlanBuilder(plan.input());
        if (!plan.sorted() || plan.keys().isEmpty()) {
            return new CallBranches(plan.calls(), plan.keys(), true).over(input).plan();
        }
        // The groups must leave in the order in which they came, so their number becomes a first key to sort by.
        return new CallBranches(plan.calls(), LocalPlanBuilder.concat(List.of(input.width()), plan.keys()), true)
                .over(input.numberRuns(plan.keys()))
                .sort(List.of(SortKey.ascending(0)))
                .keep(Grouping.columns(1, plan.types().size()))
                .plan();
    }

    /** A plan that reads the local table once, and sorts for every call that has an order. */
    static Plan bySorting(Grouping grouping) {
        return new CallBranches(grouping.calls(), grouping.keys(), false)
                .over(LocalPlanBuilder.scan(grouping.inputTypes()))
                .plan();
    }

    private LocalPlanBuilder over(LocalPlanBuilder input) {
        Map<Preparation, List<AggregateCall>> branches = new LinkedHashMap<>();
        for (AggregateCall call : calls) {
            branches.computeIfAbsent(preparationFor(call), key -> new ArrayList<>())
                    .add(call);
        }
        if (branches.size() == 1) {
            return branch(input, preparationFor(calls.get(0)), calls);
        }
        List<LocalPlanBuilder> parts = new ArrayList<>();
        branches.forEach((preparation, members) ->
                parts.add(pad(branch(LocalPlanBuilder.scan(input.types()), preparation, members), members)));
        return meet(LocalPlanBuilder.append(parts)).with(input);
    }

    private Preparation preparationFor(AggregateCall call) {
        if (!needsBranch(call) || (selecting && SelectingAggregate.selects(call))) {
            return NONE;
        }
        List<Integer> distinct = call.distinct() ? call.arguments() : List.of();
        List<SortKey> order = call.order();
        // PostgreSQL finds distinct values by sorting, and queries have come to rely on that order.
        if (call.function().has(FunctionProperty.COLLECTS)) {
            order = LocalPlanBuilder.concat(order, LocalPlanBuilder.ascending(distinct));
        }
        return new Preparation(distinct, order, call.filter());
    }

    /** The keys and the results of some calls. */
    private LocalPlanBuilder branch(LocalPlanBuilder input, Preparation preparation, List<AggregateCall> members) {
        if (preparation.equals(NONE)) {
            return input.aggregate(SINGLE, false, keys, members);
        }
        Set<Integer> needed = new LinkedHashSet<>(keys);
        members.forEach(call -> needed.addAll(call.arguments()));
        preparation.order().forEach(key -> needed.add(key.column()));
        needed.add(preparation.filter());
        needed.remove(NO_FILTER);
        List<Integer> kept = List.copyOf(needed);
        List<Integer> keptKeys = positions(keys, kept);
        int filter = preparation.filter() == NO_FILTER ? NO_FILTER : kept.indexOf(preparation.filter());

        LocalPlanBuilder rows =
                preparation.distinct().isEmpty() ? input.keep(kept) : input.aggregate(SINGLE, false, kept, List.of());
        List<SortKey> order = preparation.order().stream()
                .map(key -> new SortKey(kept.indexOf(key.column()), key.descending(), key.nullsFirst()))
                .toList();
        if (!order.isEmpty()) {
            rows = rows.sort(LocalPlanBuilder.concat(LocalPlanBuilder.ascending(keptKeys), order));
        }
        if (members.stream().anyMatch(call -> call.function().has(FunctionProperty.ORDERED_SET))) {
            rows = rows.countInRuns(keptKeys, order.get(0).column(), filter);
        }
        List<AggregateCall> plain = new ArrayList<>();
        for (AggregateCall call : members) {
            List<Integer> count = call.function().has(FunctionProperty.ORDERED_SET) ? List.of(kept.size()) : List.of();
            plain.add(Grouping.plain(call, LocalPlanBuilder.concat(positions(call.arguments(), kept), count), filter));
        }
        return rows.aggregate(SINGLE, !order.isEmpty(), keptKeys, plain);
    }

    /** Gives a branch a column for every call, which is NULL unless the call is its own. */
    private LocalPlanBuilder pad(LocalPlanBuilder branch, List<AggregateCall> members) {
        List<Expr> columns = new ArrayList<>();
        Grouping.columns(0, keys.size()).forEach(key -> columns.add(branch.column(key)));
        for (AggregateCall call : calls) {
            int member = members.indexOf(call);
            columns.add(member < 0 ? new Expr.Constant(null, call.type()) : branch.column(keys.size() + member));
        }
        return branch.project(columns);
    }

    private LocalPlanBuilder meet(LocalPlanBuilder parts) {
        List<AggregateCall> picks = new ArrayList<>();
        for (int column = keys.size(); column < parts.width(); column++) {
            SqlType type = parts.types().get(column);
            picks.add(new AggregateCall(
                    AggregateFunctions.ANY_VALUE, List.of(type), List.of(column), false, NO_FILTER, List.of(), type));
        }
        return parts.aggregate(SINGLE, false, Grouping.columns(0, keys.size()), picks);
    }

    private static List<Integer> positions(List<Integer> columns, List<Integer> among) {
        return columns.stream().map(among::indexOf).toList();
    }
}
