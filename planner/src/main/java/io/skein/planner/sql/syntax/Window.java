package io.skein.planner.sql.syntax;

import io.skein.core.plan.WindowCall.Exclusion;
import io.skein.core.plan.WindowCall.Side;
import io.skein.core.plan.WindowCall.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER, or a definition in the WINDOW clause.
 *
 * @param base the named window that this one refers to or extends
 * @param reference {@code OVER w} without parentheses, which takes the named window whole, frame included
 */
public record Window(
        @Nullable String base,
        boolean reference,
        List<Expression> partitionBy,
        List<OrderByItem> orderBy,
        @Nullable Frame frame,
        int position) {

    /** An entry of the WINDOW clause. */
    public record Named(Identifier name, Window window) {}

    /** The parser fills in an omitted end, and refuses a frame whose kinds of bound are out of order. */
    public record Frame(Unit unit, Bound start, Bound end, Exclusion exclusion) {}

    /** One end of a frame; only PRECEDING and FOLLOWING have an offset. */
    public record Bound(Side side, @Nullable Expression offset) {}
}
