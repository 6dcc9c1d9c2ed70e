package io.skein.core.plan;

import io.skein.core.expr.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of an index: values for its first columns, and bounds on the next. They read no column, and have types
 * that a comparison with the column allows. NULL, as a value or a bound, makes the range empty; a column that has
 * a bound is not NULL in it.
 *
 * @param lower in the order of values, whichever way the index runs
 */
public record KeyRange(
        List<Expr> equal, @Nullable Bound lower, @Nullable Bound upper) {
    /** One end of the range. */
    public record Bound(Expr value, boolean inclusive) {}
}
