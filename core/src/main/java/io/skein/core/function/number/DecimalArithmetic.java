package io.skein.core.function.number;

import static io.skein.core.function.FunctionProperty.DIVIDES;
import static io.skein.core.function.FunctionProperty.HARDLY_FAILS;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.value.ScaledLongs.OVERFLOW;
import static io.skein.core.vector.DecimalVector.MAX_SCALE;
import static io.skein.core.vector.DecimalVector.WIDE;

import io.skein.core.function.FunctionProperty;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The operators of {@code numeric}. Each tries the whole batch as integers, then each row as a scaled long, and only
 * then a {@link Numeric}.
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
        family.function("-", NUMERIC, NUMERIC).total().rows(row -> changeSign(row, false));
        family.function("@ abs", NUMERIC, NUMERIC).total().rows(row -> changeSign(row, true));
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
        for (int row = 0; row < count; row++) {
            int scale = Math.max(left.scale(row), right.scale(row));
            long sum = ScaledLongs.add(at(scale, left, row), sign * at(scale, right, row));
            if (sum != OVERFLOW) {
                out.setScaled(row, sum, scale);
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
        for (int row = 0; row < count; row++) {
            int scale = left.scale(row) + right.scale(row);
            long product = isWide(left, right, row) || scale > MAX_SCALE
                    ? OVERFLOW
                    : ScaledLongs.multiply(left.unscaled()[row], right.unscaled()[row]);
            if (product != OVERFLOW) {
                out.setScaled(row, product, scale);
            } else {
                out.setNumeric(row, Numerics.multiply(left.numeric(row), right.numeric(row)));
            }
        }
    }

    private static void divide(DecimalVector left, DecimalVector right, int count, DecimalVector out) {
        for (int row = 0; row < count; row++) {
            long dividend = left.unscaled()[row];
            long divisor = right.unscaled()[row];
            if (isWide(left, right, row) || divisor == 0 || dividend == OVERFLOW || divisor == OVERFLOW) {
                out.setNumeric(row, Numerics.divide(left.numeric(row), right.numeric(row)));
                continue;
            }
            int scale = ScaledLongs.quotientScale(dividend, left.scale(row), divisor, right.scale(row));
            long quotient = scale > MAX_SCALE
                    ? OVERFLOW
                    : ScaledLongs.divide(dividend, scale - left.scale(row) + right.scale(row), divisor);
            if (quotient != OVERFLOW) {
                out.setScaled(row, quotient, scale);
            } else {
                BigDecimal by = right.numeric(row).value();
                out.setNumeric(row, Numeric.of(left.numeric(row).value().divide(by, scale, RoundingMode.HALF_UP)));
            }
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

    private static void changeSign(Row row, boolean onlyNegative) {
        DecimalVector source = (DecimalVector) row.vector(0);
        DecimalVector out = (DecimalVector) row.result();
        int scale = source.scale(row.index());
        long value = at(scale, source, row.index());
        if (value != OVERFLOW) {
            out.setScaled(row.index(), onlyNegative ? Math.abs(value) : -value, scale);
        } else {
            Numeric wide = row.numeric(0);
            out.setNumeric(row.index(), onlyNegative && Numerics.signum(wide) >= 0 ? wide : Numerics.negate(wide));
        }
    }

    /** The row's digits at a scale that is no less than its own, or {@link ScaledLongs#OVERFLOW}. */
    private static long at(int scale, DecimalVector values, int row) {
        int own = values.scale(row);
        return own == WIDE ? OVERFLOW : ScaledLongs.rescale(values.unscaled()[row], own, scale);
    }

    private static boolean isWide(DecimalVector left, DecimalVector right, int row) {
        return left.scale(row) == WIDE || right.scale(row) == WIDE;
    }
}
