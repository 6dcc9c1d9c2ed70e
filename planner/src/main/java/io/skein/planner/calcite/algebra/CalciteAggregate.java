package io.skein.planner.calcite.algebra;

import static io.skein.core.function.FunctionProperty.COUNTS;

import io.skein.core.function.AggregateFunction;
import io.skein.core.type.SqlType;
import java.util.List;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/** One of our aggregates, with its result type decided. Calcite may move and share it, but not look into it. */
public final class CalciteAggregate extends SqlAggFunction {
    private final AggregateFunction function;
    private final SqlType type;

    private CalciteAggregate(AggregateFunction function, SqlType type) {
        super(
                function.signature().name(),
                null,
                SqlKind.OTHER_FUNCTION,
                ReturnTypes.explicit(typeOf(function, type)),
                null,
                null,
                SqlFunctionCategory.USER_DEFINED_FUNCTION,
                false,
                false,
                Optionality.OPTIONAL);
        this.function = function;
        this.type = type;
    }

    /** The call in Calcite's terms. */
    public static AggregateCall toCalcite(io.skein.core.plan.AggregateCall call, @Nullable String name) {
        return AggregateCall.create(
                SqlParserPos.ZERO,
                new CalciteAggregate(call.function(), call.type()),
                call.distinct(),
                false,
                false,
                List.of(),
                call.arguments(),
                call.filter(),
                null,
                SortKeyCollations.toCollation(call.function().has(COUNTS) ? List.of() : call.order()),
                typeOf(call.function(), call.type()),
                name);
    }

    public static AggregateFunction functionOf(AggregateCall call) {
        return ((CalciteAggregate) call.getAggregation()).function;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CalciteAggregate aggregate
                && function.equals(aggregate.function)
                && type.equals(aggregate.type);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    private static RelDataType typeOf(AggregateFunction function, SqlType type) {
        return Types.of(type, !function.has(COUNTS));
    }
}
