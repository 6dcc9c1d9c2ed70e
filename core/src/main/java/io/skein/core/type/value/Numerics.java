package io.skein.core.type.value;

import static io.skein.core.vector.Numeric.MAX_INTEGER_DIGITS;
import static io.skein.core.vector.Numeric.MAX_SCALE;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The arithmetic of {@code numeric}, with PostgreSQL's scales and its rules for NaN and the infinities. */
public final class Numerics {
    /** A quotient or a root has at least so many significant digits. */
    public static final int MIN_SIGNIFICANT_DIGITS = 16;

    /** No operation chooses a larger scale of its own accord. */
    public static final int MAX_CHOSEN_SCALE = 1000;

    /** PostgreSQL holds numbers in base 10,000, which shows in the scale of a quotient. */
    private static final int GROUP_DIGITS = 4;

    private static final int GROUP_BITS = 14;

    private Numerics() {}

    public static SqlError divisionByZero() {
        return SqlState.DIVISION_BY_ZERO.error("division by zero");
    }

    public static boolean isNaN(Numeric value) {
        return value.form() == Numeric.Form.NAN;
    }

    /** The sign; 0 for NaN. */
    public static int signum(Numeric value) {
        return switch (value.form()) {
            case NEGATIVE_INFINITY -> -1;
            case FINITE, NAN -> value.value().signum();
            case POSITIVE_INFINITY -> 1;
        };
    }

    public static Numeric negate(Numeric value) {
        return value.isFinite() ? Numeric.of(value.value().negate()) : special(-outline(value));
    }

    public static Numeric add(Numeric left, Numeric right) {
        return left.isFinite() && right.isFinite()
                ? Numeric.of(left.value().add(right.value()))
                : special(outline(left) + outline(right));
    }

    public static Numeric subtract(Numeric left, Numeric right) {
        return add(left, negate(right));
    }

    public static Numeric multiply(Numeric left, Numeric right) {
        if (!left.isFinite() || !right.isFinite()) {
            return special(outline(left) * outline(right));
        }
        BigDecimal product = left.value().multiply(right.value());
        return Numeric.of(product.scale() > MAX_SCALE ? product.setScale(MAX_SCALE, RoundingMode.HALF_UP) : product);
    }

    public static Numeric divide(Numeric left, Numeric right) {
        checkDivisor(left, right);
        return left.isFinite() && right.isFinite()
                ? Numeric.of(divide(left.value(), right.value()))
                : special(outline(left) / outline(right));
    }

    /** The quotient by a divisor that is not zero, at the scale that PostgreSQL chooses. */
    public static BigDecimal divide(BigDecimal left, BigDecimal right) {
        int scale = quotientScale(rank(left) - rank(right), Math.max(left.scale(), right.scale()));
        return left.divide(right, scale, RoundingMode.HALF_UP);
    }

    /** The quotient's integer part. */
    public static Numeric divideTruncating(Numeric left, Numeric right) {
        checkDivisor(left, right);
        return left.isFinite() && right.isFinite()
                ? Numeric.of(left.value().divide(right.value(), 0, RoundingMode.DOWN))
                : special(outline(left) / outline(right));
    }

    public static Numeric remainder(Numeric left, Numeric right) {
        checkDivisor(left, right);
        if (!left.isFinite() || !right.isFinite()) {
            return left.isFinite() && !isNaN(right) ? left : Numeric.NAN;
        }
        return subtract(left, multiply(divideTruncating(left, right), right));
    }

    /** Rounds to a scale, which may be negative. */
    public static Numeric round(Numeric value, long scale, RoundingMode mode) {
        int bounded = (int) Math.max(-MAX_INTEGER_DIGITS - 1, Math.min(scale, MAX_SCALE));
        return value.isFinite() ? Numeric.of(value.value().setScale(bounded, mode)) : value;
    }

    /** The value as one of {@code numeric(precision, scale)}. */
    public static Numeric fit(Numeric value, int precision, int scale) {
        Numeric rounded = round(value, scale, RoundingMode.HALF_UP);
        BigDecimal digits = rounded.value();
        boolean fits = value.isFinite()
                ? digits.signum() == 0 || digits.precision() - digits.scale() <= precision - scale
                : isNaN(value);
        if (!fits) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                    "numeric field overflow: %s does not fit numeric(%d,%d)", value, precision, scale);
        }
        return rounded;
    }

    /** The nearest double, which may be infinite or zero. */
    public static double toDouble(Numeric value) {
        // BigDecimal.doubleValue rounds twice for some values before Java 21.
        return value.isFinite() ? Double.parseDouble(value.value().toString()) : outline(value);
    }

    /** The power of 10,000 of the first digit; 0 for zero. */
    public static int groupWeight(BigDecimal value) {
        return value.signum() == 0 ? 0 : Math.floorDiv(value.precision() - value.scale() - 1, GROUP_DIGITS);
    }

    /** What the scale of a quotient depends on in an operand: its {@link #groupWeight}, then its first digit in base 10,000. */
    static long rank(int groupWeight, long leadingGroup) {
        return ((long) groupWeight << GROUP_BITS) + leadingGroup;
    }

    /**
     * The scale of a quotient. PostgreSQL takes its weight to be the difference of the operands' weights, and one less
     * unless the dividend starts with the greater digit.
     *
     * @param rankDifference the dividend's {@linkplain #rank(int, long) rank} less the divisor's
     */
    public static int quotientScale(long rankDifference, int operandScale) {
        int weight = (int) ((rankDifference - 1) >> GROUP_BITS);
        return Math.min(Math.max(MIN_SIGNIFICANT_DIGITS - weight * GROUP_DIGITS, operandScale), MAX_CHOSEN_SCALE);
    }

    /** NaN or an infinity as itself; any other double stands for zero. */
    public static Numeric special(double value) {
        if (Double.isFinite(value)) {
            return Numeric.of(0, 0);
        }
        return Double.isNaN(value) ? Numeric.NAN : value > 0 ? Numeric.POSITIVE_INFINITY : Numeric.NEGATIVE_INFINITY;
    }

    /** A double with the same sign and form, whose arithmetic has the same special cases. */
    private static double outline(Numeric value) {
        return value.isFinite() ? signum(value) : signum(value) * Double.POSITIVE_INFINITY;
    }

    private static long rank(BigDecimal value) {
        int weight = groupWeight(value);
        return rank(weight, value.abs().movePointLeft(weight * GROUP_DIGITS).intValue());
    }

    private static void checkDivisor(Numeric left, Numeric right) {
        if (right.isFinite() && right.value().signum() == 0 && !isNaN(left)) {
            throw divisionByZero();
        }
    }
}
