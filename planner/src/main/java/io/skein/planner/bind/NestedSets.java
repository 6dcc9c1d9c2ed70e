package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.CommonTable;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Computes each grouping set from the groups of the smallest set that contains it. Each set of a ROLLUP then reads only
 * the groups of the one before, where a single pass would read the finest groups again for every set.
 *
 * <p>The groups of each set are a common table, which is kept if it has several readers.
 */
final class NestedSets {
    /** For fewer sets, keeping the finest groups costs more than repeating them. */
    private static final int FEWEST_SETS = 4;

    /** Each set is an aggregate of its own, with its own hash table. */
    private static final int MOST_SETS = 16;

    private final Scope scope;
    private final List<Expr.Column> keys;
    private final List<Expr.Column> totals;
    private final List<String> combiners;
    private final List<Groups> computed = new ArrayList<>();

    /** The table's columns are the keys of the set, and then the totals. */
    private record Groups(BitSet set, CommonTable table) {}

    /** @param finest the groups by all the keys, with the results of the rollup's fine calls */
    NestedSets(Scope scope, List<Expr.Column> keys, Rollup rollup, Relational finest) {
        this.scope = scope;
        this.keys = keys;
        this.totals = List.copyOf(rollup.coarse().keySet());
        this.combiners = rollup.coarse().values().stream()
                .map(call -> call.function().signature().name())
                .toList();
        ProjectionBuilder widened = new ProjectionBuilder(scope.variables(), finest);
        keys.forEach(widened::add);
        rollup.coarse()
                .forEach((total, call) -> widened.define(
                        total, scope.coercions().cast(call.arguments().get(0), total.type())));
        BitSet all = new BitSet();
        all.set(0, keys.size());
        keep(all, widened.build());
    }

    /** Groups that depend on an outer row are not kept, so each set would read the input again. */
    static boolean suits(GroupingSets groups, Relational input) {
        int sets = groups.sets().size();
        return sets >= FEWEST_SETS && sets <= MOST_SETS && input.freeVariables().isEmpty();
    }

    /** The groups of all the sets: the number of the set, the keys, which are NULL outside it, and the totals. */
    Relational union(List<BitSet> sets, Expr.Column setNumber) {
        sets.stream()
                .sorted(Comparator.comparingInt(BitSet::cardinality).reversed())
                .forEach(this::groupsOf);
        List<Expr.Column> columns = Lists.concat(List.of(setNumber), Lists.concat(keys, totals));
        Relational whole = IntStream.range(0, sets.size())
                .mapToObj(number -> padded(number, groupsOf(sets.get(number)), columns))
                .reduce((left, right) ->
                        new Relational.SetOperation(Query.SetOperator.UNION, true, left, right, columns))
                .orElseThrow();
        for (int last = computed.size() - 1; last >= 0; last--) {
            whole = new Relational.With(whole, computed.get(last).table);
        }
        return whole;
    }

    private Groups groupsOf(BitSet set) {
        Groups finer = computed.stream()
                .filter(groups -> set.stream().allMatch(groups.set::get))
                .min(Comparator.comparingInt(groups -> groups.set.cardinality()))
                .orElseThrow();
        return finer.set.equals(set) ? finer : keep(set, regrouped(finer, set));
    }

    private Groups keep(BitSet set, Relational query) {
        int number = scope.context().nextCommonTable();
        String name = "grouping_set_" + (computed.size() + 1);
        Groups groups = new Groups(set, new CommonTable(number, name, query, WithList.Materialization.DEFAULT, false));
        computed.add(groups);
        return groups;
    }

    private Relational regrouped(Groups finer, BitSet set) {
        ProjectionBuilder rows = new ProjectionBuilder(scope.variables(), read(finer));
        set.stream().mapToObj(keys::get).forEach(rows::add);
        List<AggregateCall> calls = new ArrayList<>();
        for (int call = 0; call < totals.size(); call++) {
            SqlType type = totals.get(call).type();
            calls.add(AggregateCall.plain(
                    Overloads.aggregate(combiners.get(call), type),
                    List.of(type),
                    List.of(rows.positionOf(totals.get(call))),
                    type));
        }
        return new Relational.Aggregate(rows.build(), set.cardinality(), calls, totals);
    }

    private Relational padded(int number, Groups groups, List<Expr.Column> columns) {
        List<Expr> values = new ArrayList<>(List.of(Literals.integer(number)));
        for (int key = 0; key < keys.size(); key++) {
            values.add(
                    groups.set.get(key)
                            ? keys.get(key)
                            : new Expr.Constant(null, keys.get(key).type()));
        }
        return new Relational.Project(read(groups), Lists.concat(values, totals), columns);
    }

    private Relational read(Groups groups) {
        return groups.table.read(
                Lists.concat(groups.set.stream().mapToObj(keys::get).toList(), totals));
    }
}
