package io.skein.core.type.value;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.TwoWords;
import java.math.RoundingMode;

/** Decimal arithmetic on a long and a scale from 0 to 18, for the values of a {@link DecimalVector}. */
public final class ScaledLongs {
    /** The answer when a long is not enough, and {@link Numerics} must do the work. */
    public static final long OVERFLOW = Long.MIN_VALUE;

    private static final int MAX_DIGITS = DecimalVector.MAX_SCALE;

    private static final int SHORT_BITS = 40;

    /** What the last digit of a short magnitude is worth in its first digit in base 10,000. */
    private static final double[] GROUP_UNITS = {
        1e3, 1e2, 1e1, 1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12
    };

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
        if (!source.isUniform() && newScale < scale) {
            return scale == DecimalVector.BOXED ? OVERFLOW : dropDigits(source.high(row), low, scale - newScale, mode);
        }
        if (source.scale(row) == DecimalVector.WIDE) {
            return OVERFLOW;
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

    /** The {@linkplain Numerics#rank(int, long) rank} of a value as an operand of a division. */
    public static long rank(long unscaled, int scale) {
        long magnitude = Math.abs(unscaled);
        if ((magnitude - 1) >>> SHORT_BITS != 0) {
            return TwoWordDecimal.rank(0, magnitude, scale);
        }
        int weight = (digits(magnitude) - scale - 1) >> 2;
        // The nudge outweighs the rounding, but adds less than 1 even where a digit is worth a thousand.
        double leading = ((double) magnitude + 0x1p-10) * GROUP_UNITS[4 * weight + scale + 3];
        return Numerics.rank(weight, (int) leading);
    }

    private static long dropDigits(long high, long low, int digits, RoundingMode mode) {
        double size = Math.abs(TwoWords.estimate(high, low)) / TwoWords.power(digits);
        if (size >= 0x1p62) {
            return OVERFLOW;
        }
        long sign = high >> 63;
        boolean half = mode == RoundingMode.HALF_UP;
        boolean up = mode == (sign < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
        // The estimate decides, unless it is next to a point at which the result changes.
        double moved = size + (half ? 0.5 : up ? 1 : 0);
        long guess = (long) (moved * TwoWords.CAUTION);
        if (guess == (long) (moved * (2 - TwoWords.CAUTION))) {
            return TwoWords.signedLow(guess, sign);
        }
        long magnitude = TwoWords.quotientLow(
                TwoWords.signedHigh(high, low, sign),
                TwoWords.signedLow(low, sign),
                0,
                TwoWords.powerHigh(digits),
                TwoWords.powerLow(digits),
                half ? mode : up ? RoundingMode.UP : RoundingMode.DOWN);
        return TwoWords.signedLow(magnitude, sign);
    }
}
