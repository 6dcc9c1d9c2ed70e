package io.skein.core.function;

import io.skein.core.type.SqlType;
import java.util.List;

/** An aggregate, as the planner sees it. */
public interface AggregateFunction extends SqlFunction {
    /** The columns in which a partial aggregate passes its state on; empty if states cannot be combined. */
    List<SqlType> stateTypes(List<SqlType> arguments);
}
