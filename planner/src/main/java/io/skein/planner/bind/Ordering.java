package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.OrderByItem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** An expression to order by, and how. */
record Ordering(Expr value, boolean descending, boolean nullsFirst) {
    /** The keys of an item of ORDER BY. Among the fields of a row, NULL is always the greatest value. */
    static List<Ordering> of(OrderByItem item, List<Expr> keys) {
        boolean row = keys.size() > 1 || item.expression() instanceof Expression.Row;
        return keys.stream()
                .map(key -> new Ordering(key, item.descending(), row ? item.descending() : item.nullsFirst()))
                .toList();
    }

    /** The key on the variable that the projection gives the expression. */
    SortKey keyIn(ProjectionBuilder projection) {
        return new SortKey(projection.add(value).index(), descending, nullsFirst);
    }

    /** The key on the position that the projection gives the expression. */
    SortKey positionIn(ProjectionBuilder projection) {
        return new SortKey(projection.positionOf(value), descending, nullsFirst);
    }

    Ordering map(UnaryOperator<Expr> rewrite) {
        return new Ordering(rewrite.apply(value), descending, nullsFirst);
    }

    static List<Expr> values(List<Ordering> order) {
        return order.stream().map(Ordering::value).toList();
    }

    /** Without the keys that repeat an earlier one, which cannot change the order. */
    static List<Ordering> distinct(List<Ordering> order) {
        Set<Expr> seen = new HashSet<>();
        return order.stream().filter(key -> seen.add(key.value)).toList();
    }
}
