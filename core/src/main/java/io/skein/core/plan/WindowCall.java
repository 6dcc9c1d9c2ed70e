package io.skein.core.plan;

import io.skein.core.expr.Expr;
import io.skein.core.function.SqlFunction;
import io.skein.core.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One window function or aggregate over a window, on columns of the input.
 *
 * @param filter a boolean column, or {@link AggregateCall#NO_FILTER}
 */
public record WindowCall(SqlFunction function, List<Integer> arguments, int filter, Frame frame, SqlType type) {
    /** The rows of its partition that a row's value is computed from. */
    public record Frame(Unit unit, Bound start, Bound end, Exclusion exclusion) {}

    /** What a frame's offsets count. */
    public enum Unit {
        ROWS,
        RANGE,
        GROUPS
    }

    /**
     * One end of a frame.
     *
     * @param offset of PRECEDING and FOLLOWING; it reads no column. For ROWS and GROUPS it is a bigint. For RANGE it is
     *     an interval if the order's column is a date or time, a bigint if that is an integer, else of its type.
     */
    public record Bound(Side side, @Nullable Expr offset) {}

    /** Where a bound lies, from first to last. */
    public enum Side {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }

    /** What {@code EXCLUDE} leaves out. */
    public enum Exclusion {
        NO_OTHERS,
        CURRENT_ROW,
        GROUP,
        TIES
    }
}
