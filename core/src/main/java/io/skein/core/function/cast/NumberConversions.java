package io.skein.core.function.cast;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;

import io.skein.core.error.SqlState;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Ranges;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.DoubleDouble;
import io.skein.core.type.value.FloatText;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Casts among the number types. Those up the list are implicit; those down it need an assignment. */
public final class NumberConversions {
    private static final List<TypeKind> BY_RANGE = List.of(
            TypeKind.SMALLINT, TypeKind.INTEGER, TypeKind.BIGINT, TypeKind.NUMERIC, TypeKind.REAL, TypeKind.DOUBLE);
    private static final long EXACT_IN_DOUBLE = 1L << 53;

    private NumberConversions() {}

    public static boolean isNumber(TypeKind kind) {
        return BY_RANGE.contains(kind);
    }

    static Conversion find(TypeKind from, TypeKind to) {
        boolean widens = BY_RANGE.indexOf(from) < BY_RANGE.indexOf(to);
        Layout layout = BuiltinTypes.of(from).layout();
        if (widens && layout == BuiltinTypes.of(to).layout()) {
            return Conversion.RELABEL;
        }
        Kernel kernel = switch (layout) {
            case LONG -> (arguments, count, result) -> fromIntegers((LongVector) arguments[0], count, to, result);
            case DOUBLE ->
                (arguments, count, result) -> fromFloats((DoubleVector) arguments[0], count, from, to, result);
            default -> (arguments, count, result) -> fromDecimals((DecimalVector) arguments[0], count, to, result);
        };
        Conversion conversion = Conversion.of(widens ? IMPLICIT : ASSIGNMENT, kernel);
        return widens && from.isInteger() ? conversion.neverFailing() : conversion;
    }

    /** The nearest integer, with halves away from zero. */
    public static long round(Numeric value, TypeKind to) {
        if (!value.isFinite()) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("cannot convert %s to %s", value, to.sqlName());
        }
        BigInteger whole = value.value().setScale(0, RoundingMode.HALF_UP).toBigInteger();
        if (whole.bitLength() >= Long.SIZE) {
            throw Ranges.exceeded(to);
        }
        return whole.longValue();
    }

    private static void fromIntegers(LongVector source, int count, TypeKind to, Vector result) {
        long[] values = source.values();
        if (result instanceof LongVector integers) {
            Ranges.check(values, count, to);
            System.arraycopy(values, 0, integers.values(), 0, count);
        } else if (result instanceof DecimalVector decimals) {
            System.arraycopy(values, 0, decimals.unscaled(), 0, count);
            decimals.setUniformScale(0);
        } else {
            double[] floats = ((DoubleVector) result).values();
            for (int row = 0; row < count; row++) {
                floats[row] = to == TypeKind.REAL ? (double) (float) values[row] : (double) values[row];
            }
        }
    }

    private static void fromFloats(DoubleVector source, int count, TypeKind from, TypeKind to, Vector result) {
        double[] values = source.values();
        if (result instanceof LongVector integers) {
            for (int row = 0; row < count; row++) {
                double whole = Math.rint(values[row]);
                if (Double.isNaN(whole) || whole < -0x1p63 || whole >= 0x1p63) {
                    throw Ranges.exceeded(to);
                }
                integers.values()[row] = (long) whole;
            }
            Ranges.check(integers.values(), count, to);
        } else if (result instanceof DecimalVector decimals) {
            for (int row = 0; row < count; row++) {
                setDecimal(values[row], FloatText.reliableDigits(from), decimals, row);
            }
        } else {
            double[] reals = ((DoubleVector) result).values();
            for (int row = 0; row < count; row++) {
                reals[row] = Ranges.check((float) values[row], Double.isInfinite(values[row]), values[row] == 0);
            }
        }
    }

    private static void fromDecimals(DecimalVector source, int count, TypeKind to, Vector result) {
        long[] unscaled = source.unscaled();
        if (result instanceof LongVector integers) {
            for (int row = 0; row < count; row++) {
                long whole = ScaledLongs.round(source, row, 0, RoundingMode.HALF_UP);
                integers.values()[row] = whole != ScaledLongs.OVERFLOW ? whole : round(source.numeric(row), to);
            }
            Ranges.check(integers.values(), count, to);
            return;
        }
        double[] floats = ((DoubleVector) result).values();
        DoubleDouble precise = new DoubleDouble();
        for (int row = 0; row < count; row++) {
            int scale = source.scale(row);
            long digits = unscaled[row];
            boolean exact = scale != DecimalVector.WIDE && digits > -EXACT_IN_DOUBLE && digits < EXACT_IN_DOUBLE;
            floats[row] = exact && to == TypeKind.DOUBLE
                    ? (double) digits / DecimalVector.powerOfTen(scale)
                    : nearestFloat(source, row, to, precise);
        }
    }

    private static double nearestFloat(DecimalVector source, int row, TypeKind to, DoubleDouble precise) {
        double nearest = !precise.load(source, row)
                ? Double.NaN
                : to == TypeKind.REAL ? precise.nearestFloat() : precise.nearestDouble();
        return Double.isNaN(nearest) ? FloatText.parse(source.numeric(row).toString(), to) : nearest;
    }

    /** Keeps so many significant digits. Most floats are the nearest to a short decimal, which is found by trying. */
    private static void setDecimal(double value, int digits, DecimalVector target, int row) {
        double limit = (double) DecimalVector.powerOfTen(digits);
        for (int scale = 0; scale <= DecimalVector.MAX_SCALE; scale++) {
            double unit = (double) DecimalVector.powerOfTen(scale);
            double unscaled = Math.rint(value * unit);
            if (Math.abs(unscaled) >= limit) {
                break;
            }
            if (unscaled / unit == value) {
                target.setScaled(row, (long) unscaled, scale);
                return;
            }
        }
        MathContext rounding = new MathContext(digits, RoundingMode.HALF_EVEN);
        target.setNumeric(
                row,
                Double.isFinite(value)
                        ? Numeric.of(new BigDecimal(value, rounding).stripTrailingZeros())
                        : Numerics.special(value));
    }
}
