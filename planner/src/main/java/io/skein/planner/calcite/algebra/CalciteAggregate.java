package io.skein.planner.calcite.algebra;

import io.skein.core.function.AggregateFunction;
import io.skein.core.type.SqlType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/** One of our aggregates, with its result type decided. Over no rows it is NULL. */
public final class CalciteAggregate extends SqlAggFunction {
    private final AggregateFunction function;
    private final SqlType type;

    public CalciteAggregate(AggregateFunction function, SqlType type) {
        super(
                function.signature().name(),
                null,
                SqlKind.OTHER_FUNCTION,
                ReturnTypes.explicit(Types.of(type, true)),
                null,
                null,
                SqlFunctionCategory.USER_DEFINED_FUNCTION,
                false,
                false,
                Optionality.OPTIONAL);
        this.function = function;
        this.type = type;
    }

    public AggregateFunction function() {
        return function;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CalciteAggregate operator
                && function.equals(operator.function)
                && type.equals(operator.type);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }
}
