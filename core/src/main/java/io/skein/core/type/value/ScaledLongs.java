package io.skein.core.type.value;

import io.skein.core.vector.DecimalVector;

/** Decimal arithmetic on a long and a scale from 0 to 18, for the values of a {@link DecimalVector}. */
public final class ScaledLongs {
    /** The answer when a long is not enough, and {@link Numerics} must do the work. */
    public static final long OVERFLOW = Long.MIN_VALUE;

    private static final int MAX_DIGITS = DecimalVector.MAX_SCALE;

    private ScaledLongs() {}

    public static long add(long left, long right) {
        long sum = left + right;
        return left == OVERFLOW || right == OVERFLOW || ((left ^ sum) & (right ^ sum)) < 0 ? OVERFLOW : sum;
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        return Math.multiplyHigh(left, right) == product >> 63 ? product : OVERFLOW;
    }

    /** The value at another scale, with halves rounded away from zero. */
    public static long rescale(long unscaled, int scale, int newScale) {
        if (newScale >= scale) {
            return multiply(unscaled, DecimalVector.powerOfTen(newScale - scale));
        }
        long unit = DecimalVector.powerOfTen(scale - newScale);
        long quotient = unscaled / unit;
        return 2 * Math.abs(unscaled - quotient * unit) >= unit ? quotient + Long.signum(unscaled) : quotient;
    }

    /** The scale that PostgreSQL gives the quotient; it may be more than a long can have. */
    public static int quotientScale(long left, int leftScale, long right, int rightScale) {
        int leftWeight = groupWeight(left, leftScale);
        int rightWeight = groupWeight(right, rightScale);
        boolean small = leadingGroup(left, leftScale, leftWeight) <= leadingGroup(right, rightScale, rightWeight);
        return Numerics.quotientScale(leftWeight - rightWeight, small, Math.max(leftScale, rightScale));
    }

    /** The rounded quotient of the dividend times ten to the power {@code shift}, by long division. */
    public static long divide(long dividend, int shift, long divisor) {
        int step = MAX_DIGITS - digits(divisor);
        if (step < 1 || dividend == OVERFLOW) {
            return OVERFLOW;
        }
        long by = Math.abs(divisor);
        long quotient = Math.abs(dividend) / by;
        long rest = Math.abs(dividend) % by;
        for (int left = shift; left > 0 && quotient != OVERFLOW; left -= step) {
            long unit = DecimalVector.powerOfTen(Math.min(left, step));
            quotient = add(multiply(quotient, unit), rest * unit / by);
            rest = rest * unit % by;
        }
        long rounded = add(quotient, 2 * rest >= by ? 1 : 0);
        return (dividend ^ divisor) < 0 ? -rounded : rounded;
    }

    /** The decimal digits of the magnitude; none for zero. */
    public static int digits(long value) {
        long magnitude = Math.abs(value);
        // 1233 / 4096 is just below the logarithm of 2.
        int estimate = Math.min(((Long.SIZE - Long.numberOfLeadingZeros(magnitude)) * 1233) >> 12, MAX_DIGITS);
        return magnitude < 0 || magnitude >= DecimalVector.powerOfTen(estimate) ? estimate + 1 : estimate;
    }

    private static int groupWeight(long unscaled, int scale) {
        return unscaled == 0 ? 0 : (digits(unscaled) - scale - 1) >> 2;
    }

    private static long leadingGroup(long unscaled, int scale, int weight) {
        int excess = 4 * weight + scale;
        long unit = DecimalVector.powerOfTen(Math.abs(excess));
        return Math.abs(excess >= 0 ? unscaled / unit : unscaled * unit);
    }
}
