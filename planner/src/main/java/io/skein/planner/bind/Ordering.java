package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.key.SortKey;
import io.skein.planner.bound.Projection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** An expression to order by, and how. */
record Ordering(Expr value, boolean descending, boolean nullsFirst) {
    /** The key on the variable that the projection gives the expression. */
    SortKey keyIn(Projection projection) {
        return new SortKey(projection.add(value).index(), descending, nullsFirst);
    }

    /** The key on the position that the projection gives the expression. */
    SortKey positionIn(Projection projection) {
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
