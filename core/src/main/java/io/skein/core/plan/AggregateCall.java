package io.skein.core.plan;

import io.skein.core.function.AggregateFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import java.util.List;

/**
 * One aggregate, over columns of the input.
 *
 * @param argumentTypes of the original arguments, in every phase
 * @param arguments in the final phase, the columns of the state
 * @param filter a boolean column, or {@link #NO_FILTER}
 * @param order of {@code ORDER BY} in the call, or of {@code WITHIN GROUP}
 */
public record AggregateCall(
        AggregateFunction function,
        List<SqlType> argumentTypes,
        List<Integer> arguments,
        boolean distinct,
        int filter,
        List<SortKey> order,
        SqlType type) {
    public static final int NO_FILTER = -1;

    /** A call without DISTINCT, FILTER and ORDER BY. */
    public static AggregateCall plain(
            AggregateFunction function, List<SqlType> argumentTypes, List<Integer> arguments, SqlType type) {
        return new AggregateCall(function, argumentTypes, arguments, false, NO_FILTER, List.of(), type);
    }

    /** The columns in which its partial phase passes its state on. */
    public List<SqlType> stateTypes() {
        return function.stateTypes(argumentTypes);
    }
}
