package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.sql.syntax.OrderByItem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An expression to order by, and how. */
record Ordering(Expr value, boolean descending, boolean nullsFirst) {
    static Ordering of(OrderByItem item, Expr key) {
        return new Ordering(key, item.descending(), item.nullsFirst());
    }

    /** A constructor orders as its fields do, which may have an index. Among them, NULL is always the greatest value. */
    Stream<Ordering> byFields(Coercions coercions) {
        return RowValues.isConstructor(value) && !value.operands().isEmpty()
                ? value.operands().stream().map(field -> new Ordering(coercions.known(field), descending, descending))
                : Stream.of(this);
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
