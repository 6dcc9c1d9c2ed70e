package io.skein.core.function.number;

import static io.skein.core.function.FunctionProperty.SERIES;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.TableFunction;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code generate_series} of numbers. An instance generates integers. */
public final class NumberSeries implements TableFunction.Generator {
    private long next;
    private long step;
    private boolean exhausted;

    /** Unsigned, since the series may span all longs. */
    private long stepsLeft;

    private NumberSeries() {}

    public static void define(Family family) {
        for (SqlType type : List.of(INTEGER, BIGINT)) {
            family.function("generate_series", type, type, type, type)
                    .with(SERIES)
                    .optional(1)
                    .generators(site -> new NumberSeries());
        }
        family.function("generate_series", NUMERIC, NUMERIC, NUMERIC, NUMERIC)
                .optional(1)
                .generates(Decimals::new);
    }

    private static SqlError zeroStep() {
        return SqlState.INVALID_PARAMETER_VALUE.error("step size cannot equal zero");
    }

    @Override
    public void start(Vector[] arguments, int row) {
        next = ((LongVector) arguments[0]).values()[row];
        long last = ((LongVector) arguments[1]).values()[row];
        step = arguments.length > 2 ? ((LongVector) arguments[2]).values()[row] : 1;
        if (step == 0) {
            throw zeroStep();
        }
        exhausted = step > 0 ? next > last : next < last;
        stepsLeft = step > 0 ? Long.divideUnsigned(last - next, step) : Long.divideUnsigned(next - last, -step);
    }

    @Override
    public int produce(Vector[] results, int at, int most) {
        if (exhausted) {
            return 0;
        }
        exhausted = Long.compareUnsigned(stepsLeft, most) < 0;
        int count = exhausted ? (int) stepsLeft + 1 : most;
        long[] values = ((LongVector) results[0]).values();
        long value = next;
        for (int i = 0; i < count; i++) {
            values[at + i] = value;
            value += step;
        }
        next = value;
        stepsLeft -= count;
        return count;
    }

    private static final class Decimals implements GeneratedRows {
        private final Numeric last;
        private final Numeric step;
        private Numeric next;

        Decimals(Row row) {
            next = row.numeric(0);
            last = row.numeric(1);
            step = row.has(2) ? row.numeric(2) : Numeric.of(1, 0);
            if (!next.isFinite() || !last.isFinite() || !step.isFinite()) {
                throw SqlState.INVALID_PARAMETER_VALUE.error("the bounds and step of a series must be finite");
            }
            if (Numerics.signum(step) == 0) {
                throw zeroStep();
            }
        }

        @Override
        public boolean next(Vector[] results, int at) {
            if (Numerics.signum(step) * next.compareTo(last) > 0) {
                return false;
            }
            results[0].set(at, next);
            next = Numerics.add(next, step);
            return true;
        }
    }
}
