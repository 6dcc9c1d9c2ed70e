package io.skein.core.function;

import io.skein.core.type.SqlType;
import java.util.List;

/** An aggregate, as the planner sees it. */
public interface AggregateFunction extends SqlFunction {
    /** The columns in which a partial aggregate passes its state on; empty if states cannot be combined. */
    List<SqlType> stateTypes(List<SqlType> arguments);

    /**
     * Whether it is called with {@code WITHIN GROUP}. Its signature then has the direct arguments first, and the
     * ordered one last.
     */
    default boolean isOrderedSet() {
        return false;
    }
}
