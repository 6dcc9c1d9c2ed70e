package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.sql.syntax.Query;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Binds one SELECT, and stacks its operations in the order in which SQL evaluates them. */
final class SelectBinder {
    private final Query.Select select;
    private final Query query;
    private final FromBinder.Bound from;
    private final Scope scope;

    SelectBinder(Scope scope, Query.Select select, Query query) {
        this.select = select;
        this.query = query;
        scope.level().setLocking(query.locking());
        this.from = new FromBinder(scope).bind(select.from(), List.of());
        this.scope = scope.seeing(from.sources()).in(Clause.SELECT);
    }

    BoundQuery bind(boolean columnsAreRead) {
        return new CollationBinder(scope).results(stack(columnsAreRead), select.items());
    }

    private BoundQuery stack(boolean columnsAreRead) {
        new WindowBinder(scope).define(select.windows());
        ResultTargets targets = new ResultTargets(scope, ResultTargets.bind(select.items(), scope));
        Expr where = scope.in(Clause.WHERE).condition(select.where(), "WHERE");
        IndexedExpressions indexed = new IndexedExpressions(scope, from.relation());
        Relational matches = filter(from.relation(), indexed.condition(where));
        Relational rows = matches;
        Expr having = scope.in(Clause.HAVING).condition(select.having(), "HAVING");
        GroupingSets groups = GroupingSets.of(select, targets);
        List<Ordering> order = targets.order(query.orderBy());
        List<Expr> distinctOn = select.distinctOn().stream()
                .map(item -> targets.sortKey(item, "DISTINCT ON"))
                .toList();
        order = targets.byFields(order, Lists.concat(groups.keys(), distinctOn));
        for (int column = 0; select.distinct() && column < targets.fields().size(); column++) {
            targets.key(column, select.position());
        }

        SetExpansion sets = new SetExpansion(scope);
        UnaryOperator<Expr> grouped = UnaryOperator.identity();
        if (isGrouped()) {
            rows = sets.expand(rows, groups.keys(), grouped);
            Aggregator aggregator = new Aggregator(scope, groups, sets.pending());
            rows = aggregator.aggregate(rows);
            grouped = aggregator::grouped;
        }
        List<Expr> values = Field.values(targets.fields()).stream().map(grouped).toList();
        boolean ordersStoredRows = !isGrouped() && !select.distinct() && distinctOn.isEmpty();
        order = order.stream()
                .map(mapped(ordersStoredRows ? key -> indexed.value(key, where) : grouped))
                .toList();
        distinctOn = distinctOn.stream().map(grouped).toList();
        rows = windows(filter(rows, grouped.apply(having)), sets, grouped);
        // As in PostgreSQL, rows are sorted and chosen before they are expanded, unless a key needs the expansion.
        boolean expandsLast = !order.isEmpty()
                && !select.distinct()
                && query.locking().isEmpty()
                && !sets.occurIn(Ordering.values(order))
                && !sets.occurIn(distinctOn);
        if (expandsLast || order.isEmpty()) {
            values = sets.withStatefulBeside(values, Lists.concat(Ordering.values(order), distinctOn));
        }
        rows = expandsLast ? rows : sets.expandRest(rows, grouped);

        List<Field> fields = Field.of(Field.names(targets.fields()), values);
        UnaryOperator<Expr> overGroups = grouped;
        ResultOrder result = new ResultOrder(scope, query, order)
                .expandingLast(sets.pending(), sorted -> sets.expandRest(sorted, overGroups));
        if (!query.locking().isEmpty()) {
            if (!rows.equals(matches) || select.distinct() || !distinctOn.isEmpty()) {
                throw LockBinder.unsupported(query, "with DISTINCT, groups, windows or set-returning functions");
            }
            rows = new LockBinder(scope, query).lock(matches, order, result.range());
        }
        // As in PostgreSQL, EXISTS does not evaluate the select list of a plain query. Its parameters still need types.
        if (!columnsAreRead && rows.equals(matches) && sets.pending().isEmpty() && isUnaffectedByColumns()) {
            fields.forEach(field -> scope.coercions().known(field.value()));
            return new ResultOrder(scope, query, List.of()).apply(rows, List.of());
        }
        if (!distinctOn.isEmpty()) {
            return result.distinctOn(rows, fields, distinctOn);
        }
        return select.distinct() ? result.distinct(rows, fields) : result.apply(rows, fields);
    }

    private static UnaryOperator<Ordering> mapped(UnaryOperator<Expr> rewrite) {
        return key -> key.map(rewrite);
    }

    /** Whether there is a row does not depend on the columns, and no keys are left to be checked against them. */
    private boolean isUnaffectedByColumns() {
        boolean distinct = select.distinct() || !select.distinctOn().isEmpty();
        return query.offset() == null
                && !query.withTies()
                && (!distinct || query.orderBy().isEmpty());
    }

    private boolean isGrouped() {
        return !select.groupBy().isEmpty()
                || select.having() != null
                || !scope.level().aggregates().all().isEmpty()
                || !scope.level().groupings().all().isEmpty();
    }

    static Relational filter(Relational input, Expr condition) {
        return condition.equals(Expr.Constant.TRUE) ? input : new Relational.Filter(input, condition);
    }

    private Relational windows(Relational input, SetExpansion sets, UnaryOperator<Expr> grouped) {
        Map<Expr.Column, Level.Windowed> windows = scope.level().windows().all();
        if (windows.isEmpty()) {
            return input;
        }
        List<Expr> keys = windows.values().stream()
                .flatMap(call -> Stream.concat(call.partition().stream(), Ordering.values(call.order()).stream()))
                .toList();
        return WindowCalls.over(sets.expand(input, keys, grouped), windows, scope.variables(), grouped);
    }
}
