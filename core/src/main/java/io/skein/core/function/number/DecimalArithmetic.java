package io.skein.core.function.number;

import static io.skein.core.function.FunctionProperty.DIVIDES;
import static io.skein.core.function.FunctionProperty.HARDLY_FAILS;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.value.ScaledLongs.OVERFLOW;
import static io.skein.core.vector.DecimalVector.MAX_SCALE;
import static io.skein.core.vector.DecimalVector.WIDE;

import io.skein.core.function.FunctionProperty;
import io.skein.core.function.family.Family;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.type.value.TwoWordDecimal;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.util.Arrays;

/**
 * The operators of {@code numeric}. Each tries the whole batch as integers, then each row in one word or two, and
 * only then as a {@link Numeric}.
 */
public final class DecimalArithmetic {
    private DecimalArithmetic() {}

    private interface Operation {
        void apply(DecimalVector left, DecimalVector right, int count, DecimalVector out);
    }

    public static void define(Family family) {
        binary(family, "+", (left, right, count, out) -> add(left, right, 1, count, out), HARDLY_FAILS);
        binary(family, "-", (left, right, count, out) -> add(left, right, -1, count, out), HARDLY_FAILS);
        binary(family, "*", DecimalArithmetic::multiply, HARDLY_FAILS);
        binary(family, "/", DecimalArithmetic::divide, DIVIDES);
        binary(family, "% mod", DecimalArithmetic::remainder);
        family.function("div", NUMERIC, NUMERIC, NUMERIC)
                .numerics(row -> Numerics.divideTruncating(row.numeric(0), row.numeric(1)));
        family.function("+", NUMERIC, NUMERIC).total().rows(row -> row.setArgument(0));
        signChange(family, "-", false);
        signChange(family, "@ abs", true);
    }

    private static void signChange(Family family, String names, boolean onlyNegative) {
        family.function(names, NUMERIC, NUMERIC)
                .total()
                .kernel((arguments, count, result) ->
                        changeSign((DecimalVector) arguments[0], onlyNegative, count, (DecimalVector) result));
    }

    private static void binary(Family family, String names, Operation operation, FunctionProperty... properties) {
        family.function(names, NUMERIC, NUMERIC, NUMERIC)
                .with(properties)
                .kernel((arguments, count, result) -> operation.apply(
                        (DecimalVector) arguments[0], (DecimalVector) arguments[1], count, (DecimalVector) result));
    }

    private static void add(DecimalVector left, DecimalVector right, int sign, int count, DecimalVector out) {
        if (left.isUniform() && right.isUniform() && addUniform(left, right, sign, count, out.unscaled())) {
            out.setUniformScale(Math.max(left.uniformScale(), right.uniformScale()));
            return;
        }
        TwoWordDecimal sum = new TwoWordDecimal();
        TwoWordDecimal term = new TwoWordDecimal();
        for (int row = 0; row < count; row++) {
            if (sum.load(left, row) && term.load(right, row) && sum.add(sign < 0 ? term.negate() : term)) {
                sum.store(out, row);
            } else {
                Numeric addend = right.numeric(row);
                out.setNumeric(row, Numerics.add(left.numeric(row), sign < 0 ? Numerics.negate(addend) : addend));
            }
        }
    }

    private static boolean addUniform(DecimalVector left, DecimalVector right, int sign, int count, long[] out) {
        int scale = Math.max(left.uniformScale(), right.uniformScale());
        long leftFactor = DecimalVector.powerOfTen(scale - left.uniformScale());
        long rightFactor = sign * DecimalVector.powerOfTen(scale - right.uniformScale());
        if (left.isConstant()) {
            return LongLoops.scale(right.unscaled(), rightFactor, at(scale, left, 0), count, out);
        }
        if (right.isConstant()) {
            return LongLoops.scale(left.unscaled(), leftFactor, sign * at(scale, right, 0), count, out);
        }
        long[] first = left.unscaled();
        long[] second = right.unscaled();
        if (left.uniformScale() < scale) {
            if (!LongLoops.scale(first, leftFactor, 0, count, out)) {
                return false;
            }
            first = out;
        } else if (right.uniformScale() < scale) {
            if (!LongLoops.scale(second, sign * rightFactor, 0, count, out)) {
                return false;
            }
            second = out;
        }
        return sign > 0 ? LongLoops.add(first, second, count, out) : LongLoops.subtract(first, second, count, out);
    }

    private static void multiply(DecimalVector left, DecimalVector right, int count, DecimalVector out) {
        int uniformScale = left.uniformScale() + right.uniformScale();
        if (left.isUniform()
                && right.isUniform()
                && uniformScale <= MAX_SCALE
                && LongLoops.multiply(left.unscaled(), right.unscaled(), count, out.unscaled())) {
            out.setUniformScale(uniformScale);
            return;
        }
        TwoWordDecimal product = new TwoWordDecimal();
        TwoWordDecimal factor = new TwoWordDecimal();
        for (int row = 0; row < count; row++) {
            if (product.load(left, row) && factor.load(right, row) && product.multiply(factor)) {
                product.store(out, row);
            } else {
                out.setNumeric(row, Numerics.multiply(left.numeric(row), right.numeric(row)));
            }
        }
    }

    private static void divide(DecimalVector left, DecimalVector right, int count, DecimalVector out) {
        int first = left.isUniform() && right.isUniform() ? divideUniform(left, right, count, out) : 0;
        TwoWordDecimal quotient = new TwoWordDecimal();
        TwoWordDecimal divisor = new TwoWordDecimal();
        for (int row = first; row < count; row++) {
            if (quotient.load(left, row) && divisor.load(right, row) && quotient.divide(divisor)) {
                quotient.store(out, row);
            } else {
                out.setNumeric(row, Numerics.divide(left.numeric(row), right.numeric(row)));
            }
        }
    }

    /** Divides until it meets an operand that is too large or a zero divisor, and returns how many rows it has done. */
    private static int divideUniform(DecimalVector left, DecimalVector right, int count, DecimalVector out) {
        // Short loops let the processor overlap more rows, so the ranks are found first and wait where the quotients
        // go.
        long[] ranks = out.unscaled();
        Arrays.fill(ranks, 0, count, 0);
        addRanks(left, 1, count, ranks);
        addRanks(right, -1, count, ranks);
        long[] dividends = left.unscaled();
        long[] divisors = right.unscaled();
        int leastScale = Math.max(left.uniformScale(), right.uniformScale());
        int shift = right.uniformScale() - left.uniformScale();
        TwoWordDecimal quotient = new TwoWordDecimal();
        for (int row = 0; row < count; row++) {
            int scale = Numerics.quotientScale(ranks[row], leastScale);
            if (!quotient.setShortQuotient(dividends[row], scale + shift, divisors[row], scale)) {
                return row;
            }
            quotient.store(out, row);
        }
        return count;
    }

    private static void addRanks(DecimalVector operand, int sign, int count, long[] ranks) {
        long[] values = operand.unscaled();
        int scale = operand.uniformScale();
        if (operand.isConstant()) {
            LongLoops.scale(ranks, 1, sign * ScaledLongs.rank(values[0], scale), count, ranks);
            return;
        }
        for (int row = 0; row < count; row++) {
            ranks[row] += sign * ScaledLongs.rank(values[row], scale);
        }
    }

    private static void remainder(DecimalVector left, DecimalVector right, int count, DecimalVector out) {
        for (int row = 0; row < count; row++) {
            int scale = Math.max(left.scale(row), right.scale(row));
            long dividend = at(scale, left, row);
            long divisor = at(scale, right, row);
            if (dividend != OVERFLOW && divisor != OVERFLOW && divisor != 0) {
                out.setScaled(row, dividend % divisor, scale);
            } else {
                out.setNumeric(row, Numerics.remainder(left.numeric(row), right.numeric(row)));
            }
        }
    }

    private static void changeSign(DecimalVector source, boolean onlyNegative, int count, DecimalVector out) {
        TwoWordDecimal value = new TwoWordDecimal();
        for (int row = 0; row < count; row++) {
            if (value.load(source, row)) {
                (onlyNegative ? value.abs() : value.negate()).store(out, row);
            } else {
                Numeric boxed = source.numeric(row);
                out.setNumeric(row, onlyNegative && Numerics.signum(boxed) >= 0 ? boxed : Numerics.negate(boxed));
            }
        }
    }

    /** The row's digits at a scale that is no less than its own, or {@link ScaledLongs#OVERFLOW}. */
    private static long at(int scale, DecimalVector values, int row) {
        int own = values.scale(row);
        return own == WIDE ? OVERFLOW : ScaledLongs.rescale(values.unscaled()[row], own, scale);
    }
}
