package io.skein.core.type.value;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.TwoWords;
import java.math.RoundingMode;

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

    /**
     * A row's digits at a scale from 0 to 18, or {@link #OVERFLOW}.
     *
     * @param mode {@code HALF_UP}, {@code DOWN}, {@code FLOOR} or {@code CEILING}
     */
    public static long round(DecimalVector source, int row, int newScale, RoundingMode mode) {
        int scale = source.twoWordScale(row);
        long low = source.unscaled()[row];
        if (source.scale(row) == DecimalVector.WIDE) {
            return scale == DecimalVector.BOXED || newScale >= scale
                    ? OVERFLOW
                    : dropDigits(source.high(row), low, scale - newScale, mode);
        }
        if (newScale >= scale || mode == RoundingMode.HALF_UP) {
            return rescale(low, scale, newScale);
        }
        long unit = DecimalVector.powerOfTen(scale - newScale);
        return switch (mode) {
            case FLOOR -> Math.floorDiv(low, unit);
            case CEILING -> low / unit + (low % unit > 0 ? 1 : 0);
            default -> low / unit;
        };
    }

    /** The decimal digits of the magnitude; none for zero. */
    public static int digits(long value) {
        long magnitude = Math.abs(value);
        int least = Math.min(TwoWords.leastDigits(Long.SIZE - Long.numberOfLeadingZeros(magnitude)), MAX_DIGITS);
        // The subtraction wraps around for the least long, which makes up for its magnitude having done so.
        return least + 1 + (int) ((magnitude - DecimalVector.powerOfTen(least)) >> 63);
    }

    /** The scale that PostgreSQL gives the quotient of two magnitudes; it may be more than a long can have. */
    static int quotientScale(long left, int leftScale, long right, int rightScale) {
        int leftWeight = groupWeight(left, leftScale);
        int rightWeight = groupWeight(right, rightScale);
        long lead = leadingGroup(left, leftScale, leftWeight) - leadingGroup(right, rightScale, rightWeight);
        return Numerics.quotientScale(leftWeight - rightWeight, (int) lead, Math.max(leftScale, rightScale));
    }

    private static long dropDigits(long high, long low, int digits, RoundingMode mode) {
        if (Math.abs(TwoWords.estimate(high, low)) >= 0x1p62 * TwoWords.power(digits)) {
            return OVERFLOW;
        }
        long sign = high >> 63;
        RoundingMode away = sign < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING;
        long magnitude = TwoWords.quotientLow(
                TwoWords.signedHigh(high, low, sign),
                TwoWords.signedLow(low, sign),
                0,
                TwoWords.powerHigh(digits),
                TwoWords.powerLow(digits),
                mode == RoundingMode.HALF_UP ? mode : mode == away ? RoundingMode.UP : RoundingMode.DOWN);
        return TwoWords.signedLow(magnitude, sign);
    }

    private static int groupWeight(long magnitude, int scale) {
        return magnitude == 0 ? 0 : (digits(magnitude) - scale - 1) >> 2;
    }

    private static long leadingGroup(long magnitude, int scale, int weight) {
        int dropped = 4 * weight + scale;
        return magnitude
                * DecimalVector.powerOfTen(Math.max(-dropped, 0))
                / DecimalVector.powerOfTen(Math.max(dropped, 0));
    }
}
