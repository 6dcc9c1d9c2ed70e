package io.skein.core.function.aggregate;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.SqlFunction;
import java.util.List;
import java.util.stream.Stream;

/** Every overload of every aggregate. */
public final class AggregateFunctions {
    /** {@code count(*)}. */
    public static final AggregateFunction COUNT_ROWS = Count.ROWS;

    /** {@code count} of one argument of any type. */
    public static final AggregateFunction COUNT_VALUES = Count.VALUES;

    public static final AggregateFunction ANY_VALUE = AnyValue.FUNCTION;

    private static final List<SqlFunction> ALL = Stream.of(
                    List.of(Count.ROWS, Count.VALUES, Count.PAIRS),
                    List.of(AnyValue.FUNCTION, ArrayConcatenation.FUNCTION, ArrayStacking.FUNCTION, Mode.FUNCTION),
                    ExactSum.functions(),
                    ExactAverage.functions(),
                    ExactSpread.functions(),
                    FloatSum.functions(),
                    IntervalSum.functions(),
                    Moments.functions(),
                    Extreme.functions(),
                    IntegerFold.functions(),
                    StringConcatenation.functions(),
                    JsonConcatenation.functions(),
                    Percentile.functions())
            .<SqlFunction>flatMap(List::stream)
            .toList();

    private AggregateFunctions() {}

    public static List<SqlFunction> all() {
        return ALL;
    }
}
