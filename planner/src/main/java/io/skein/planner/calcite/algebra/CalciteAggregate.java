package io.skein.planner.calcite.algebra;

import static io.skein.core.function.FunctionProperty.COUNTS;

import io.skein.core.function.AggregateFunction;
import io.skein.core.type.SqlType;
import java.util.List;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** One of our aggregates, with its result type decided. */
public final class CalciteAggregate extends OpaqueAggregate<CalciteAggregate.Definition> {
    record Definition(AggregateFunction function, SqlType type) {}

    private CalciteAggregate(AggregateFunction function, SqlType type) {
        super(function.signature().name(), new Definition(function, type), typeOf(function, type), false);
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
        return ((CalciteAggregate) call.getAggregation()).definition().function();
    }

    private static RelDataType typeOf(AggregateFunction function, SqlType type) {
        return Types.of(type, !function.has(COUNTS));
    }
}
