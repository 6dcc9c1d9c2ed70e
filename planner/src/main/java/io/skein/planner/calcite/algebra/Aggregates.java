package io.skein.planner.calcite.algebra;

import io.skein.core.plan.AggregateCall;
import java.util.List;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * Builds aggregate calls for Calcite. {@code count} is Calcite's own COUNT, since its rules must know the one aggregate
 * that is not NULL over no rows; every other is an {@link CalciteAggregate}.
 */
public final class Aggregates {
    private Aggregates() {}

    public static org.apache.calcite.rel.core.AggregateCall toCalcite(AggregateCall call, @Nullable String name) {
        boolean count = call.function().signature().name().equals("count");
        return org.apache.calcite.rel.core.AggregateCall.create(
                SqlParserPos.ZERO,
                count ? SqlStdOperatorTable.COUNT : new CalciteAggregate(call.function(), call.type()),
                call.distinct(),
                false,
                false,
                List.of(),
                call.arguments(),
                call.filter(),
                null,
                SortKeyCollations.toCollation(count ? List.of() : call.order()),
                Types.of(call.type(), !count),
                name);
    }
}
