package io.skein.core.function.aggregate;

import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.TwoWordDecimal;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Variance and standard deviation of integers and numerics, from the exact sums of values and of squares. */
final class ExactSpread extends Accumulator {
    private static final int SQUARES = ExactTotal.BYTES;
    private static final int COUNT = SQUARES + ExactTotal.BYTES;

    private final ExactTotal total;
    private final ExactTotal squares;
    private final DispersionMeasure spread;
    private final TwoWordDecimal measure = new TwoWordDecimal();
    private final TwoWordDecimal operand = new TwoWordDecimal();

    private ExactSpread(StateTable table, DispersionMeasure spread) {
        super(table, COUNT + Long.BYTES);
        this.total = new ExactTotal(table);
        this.squares = new ExactTotal(table);
        this.spread = spread;
    }

    static List<Aggregate> functions() {
        List<SqlType> state = List.of(BuiltinTypes.NUMERIC, BuiltinTypes.NUMERIC, BuiltinTypes.BIGINT);
        List<Aggregate> functions = new ArrayList<>();
        for (DispersionMeasure spread : DispersionMeasure.values()) {
            for (String name : spread.names()) {
                for (SqlType type : ExactSum.EXACT_TYPES) {
                    Signature signature = Signature.of(name, BuiltinTypes.NUMERIC, type);
                    functions.add(Aggregate.of(signature, state, (site, table) -> new ExactSpread(table, spread)));
                }
            }
        }
        return functions;
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        total.addAll(at(0), arguments[0], grouped);
        squares.addSquares(at(0) + SQUARES, arguments[0], grouped);
        Count.countRows(table, at(0) + COUNT, grouped);
    }

    @Override
    void mergeRows(Vector[] state, GroupedRows grouped) {
        total.addAll(at(0), state[0], grouped);
        squares.addAll(at(0) + SQUARES, state[1], grouped);
        Count.addCounts(table, at(0) + COUNT, state[2], grouped);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        total.add(at, arguments[0], row);
        squares.addSquare(at + SQUARES, arguments[0], row);
        Count.increase(table.rows(), at + COUNT, 1);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        total.add(at, state[0], row);
        squares.add(at + SQUARES, state[1], row);
        Count.increase(table.rows(), at + COUNT, longAt(state[2], row));
    }

    @Override
    void writeState(long at, Vector[] state, int row) {
        total.write(at, state[0], row);
        squares.write(at + SQUARES, state[1], row);
        setLong(state[2], row, table.rows().getLong(at + COUNT));
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        long count = table.rows().getLong(at + COUNT);
        if (spread.divisor(count) <= 0) {
            result.setNull(row);
        } else if (measureInTwoWords(at, count)) {
            measure.store((DecimalVector) result, row);
        } else {
            result.set(row, measure(count, total.value(at), squares.value(at + SQUARES)));
        }
    }

    private boolean measureInTwoWords(long at, long count) {
        boolean hasNumerator = squares.load(at + SQUARES, measure)
                && measure.multiply(operand.set(count, 0))
                && total.load(at, operand)
                && operand.multiply(operand)
                && measure.add(operand.negate());
        if (hasNumerator && measure.signum() <= 0) {
            measure.set(0, 0);
            return true;
        }
        long divisor = spread.divisor(count);
        return hasNumerator
                && measure.divide(operand.set(Math.multiplyHigh(count, divisor), count * divisor, 0))
                && (!spread.isRoot() || measure.takeRoot(measure.scale()));
    }

    private Numeric measure(long count, Numeric sum, Numeric sumOfSquares) {
        if (!sum.isFinite()) {
            return Numeric.NAN;
        }
        BigDecimal rows = BigDecimal.valueOf(count);
        BigDecimal numerator =
                rows.multiply(sumOfSquares.value()).subtract(sum.value().pow(2));
        if (numerator.signum() <= 0) {
            return Numeric.of(0, 0);
        }
        BigDecimal denominator = rows.multiply(BigDecimal.valueOf(spread.divisor(count)));
        Numeric variance = Numerics.divide(Numeric.of(numerator), Numeric.of(denominator));
        return spread.isRoot() ? Numeric.of(root(variance.value())) : variance;
    }

    /** The root keeps the scale of the variance. One more digit, cut off, is all that rounding half up looks at. */
    private static BigDecimal root(BigDecimal variance) {
        int scale = variance.scale();
        BigInteger digits = variance.setScale(2 * scale + 2).unscaledValue().sqrt();
        return new BigDecimal(digits, scale + 1).setScale(scale, RoundingMode.HALF_UP);
    }
}
