package io.skein.core.vector;

import java.math.RoundingMode;

/**
 * Integers of 128 bits, each passed as a high and a low word. A method can return only one word, so most return the
 * high word of a result whose low word is plain arithmetic on longs.
 *
 * <p>Quotients and roots start from a floating-point guess. A dividend may have more than 128 bits, but what is left of
 * it after the guess has far fewer, so arithmetic that wraps around still gives that remainder exactly.
 */
public final class TwoWords {
    /** Two magnitudes whose estimates are below this can be added without overflow. */
    public static final double LIMIT = 0x1p125;

    /** Below this, {@link #highFromEstimate} works for an estimate that has been rounded a few dozen times. */
    public static final double ESTIMABLE = 0x1p105;

    /** A guess leaves about 2^-48 of a dividend or a square, which fits two words if that was below this. */
    public static final double GUESSABLE = 0x1p170;

    /** Shrinks a guess by more than the roundings in it can have added, so that no remainder is negative. */
    public static final double CAUTION = 1 - 0x1p-49;

    /** Enough to divide a value of the least scale by one of the greatest, for a quotient of the greatest. */
    private static final int POWERS = 77;

    /** The low word of the inverse of 5 modulo 2^128, whose high word is one less. */
    private static final long INVERSE_OF_FIVE = 0xCCCC_CCCC_CCCC_CCCDL;

    private static final long[] POWER_HIGHS = new long[POWERS];
    private static final long[] POWER_LOWS = new long[POWERS];
    private static final double[] POWER_ESTIMATES = new double[POWERS];

    static {
        long high = 0;
        long low = 1;
        for (int exponent = 0; exponent < POWERS; exponent++) {
            POWER_HIGHS[exponent] = high;
            POWER_LOWS[exponent] = low;
            POWER_ESTIMATES[exponent] = Double.parseDouble("1e".concat(Integer.toString(exponent)));
            high = productHigh(high, low, 0, 10);
            low *= 10;
        }
    }

    private TwoWords() {}

    /** The high word of a power of ten, modulo 2^128. */
    public static long powerHigh(int exponent) {
        return POWER_HIGHS[exponent];
    }

    public static long powerLow(int exponent) {
        return POWER_LOWS[exponent];
    }

    /** The double that is nearest to a power of ten. */
    public static double power(int exponent) {
        return POWER_ESTIMATES[exponent];
    }

    public static long sumHigh(long leftHigh, long leftLow, long rightHigh, long rightLow) {
        long carry = ((leftLow & rightLow) | ((leftLow | rightLow) & ~(leftLow + rightLow))) >>> 63;
        return leftHigh + rightHigh + carry;
    }

    public static long differenceHigh(long leftHigh, long leftLow, long rightHigh, long rightLow) {
        return ~sumHigh(~leftHigh, ~leftLow, rightHigh, rightLow);
    }

    public static long productHigh(long leftHigh, long leftLow, long rightHigh, long rightLow) {
        // The multiplication takes the low words as signed, which the high words make up for.
        return Math.multiplyHigh(leftLow, rightLow)
                + excess(leftHigh, leftLow) * rightLow
                + excess(rightHigh, rightLow) * leftLow;
    }

    /** The high word of the value times a power of ten. */
    public static long raisedHigh(long high, long low, int exponent) {
        return productHigh(high, low, POWER_HIGHS[exponent], POWER_LOWS[exponent]);
    }

    /** The high word of the value if the sign is 0, or of its negation if the sign is -1. */
    public static long signedHigh(long high, long low, long sign) {
        return differenceHigh(high ^ sign, low ^ sign, sign, sign);
    }

    public static long signedLow(long low, long sign) {
        return (low ^ sign) - sign;
    }

    /** How many times 2^64 the value is more than its low word taken as signed. It is zero if a long holds the value. */
    public static long excess(long high, long low) {
        return high - (low >> 63);
    }

    /** Compares values whose difference fits two words, without a branch. */
    public static int compare(long leftHigh, long leftLow, long rightHigh, long rightLow) {
        long unlike = (leftHigh ^ rightHigh) | (leftLow ^ rightLow);
        return (int) ((differenceHigh(leftHigh, leftLow, rightHigh, rightLow) >> 63) | ((unlike | -unlike) >>> 63));
    }

    /** The value, with a relative error of at most 2^-52. */
    public static double estimate(long high, long low) {
        return (double) excess(high, low) * 0x1p64 + (double) low;
    }

    /** The high word of a value that is not negative, from its low word and an estimate below {@link #ESTIMABLE}. */
    public static long highFromEstimate(double estimate, long low) {
        return (long) ((estimate - (double) low) * 0x1p-64 + 0.5) + (low >> 63);
    }

    /** The low word of the integer part of a number below {@link #LIMIT}. */
    public static long lowOf(double number) {
        long top = (long) (number * 0x1p-63);
        return (top << 63) + (long) (number - (double) top * 0x1p63);
    }

    /** The high word of the integer part of a number from zero to {@link #LIMIT}. */
    private static long highOf(double number) {
        return (long) (number * 0x1p-64);
    }

    /** The decimal digits of a value that is not negative; none for zero. */
    public static int digits(long high, long low) {
        int zeros = high == 0 ? Long.SIZE + Long.numberOfLeadingZeros(low) : Long.numberOfLeadingZeros(high);
        int least = leastDigits(2 * Long.SIZE - zeros);
        return least + 1 + (int) (differenceHigh(high, low, POWER_HIGHS[least], POWER_LOWS[least]) >> 63);
    }

    /** The low word of the value after up to so many decimal zeros have been dropped from its end. */
    public static long lowWithoutZeros(long high, long low, int most) {
        long sign = high >> 63;
        long restHigh = signedHigh(high, low, sign);
        long restLow = signedLow(low, sign);
        for (int dropped = 0; dropped < most && (restLow & 1) == 0; dropped++) {
            long halfHigh = restHigh >>> 1;
            long halfLow = restHigh << 63 | restLow >>> 1;
            // Multiplying by the inverse divides a multiple of five exactly, and takes any other number past 2^128 / 5.
            long tenthHigh = productHigh(halfHigh, halfLow, INVERSE_OF_FIVE - 1, INVERSE_OF_FIVE);
            if (tenthHigh >>> 61 != 0) {
                break;
            }
            restHigh = tenthHigh;
            restLow = halfLow * INVERSE_OF_FIVE;
        }
        return signedLow(restLow, sign);
    }

    /** A number of so many bits has this many decimal digits, or one more. */
    public static int leastDigits(int bits) {
        // 1233 / 4096 is just below the logarithm of 2.
        return (bits * 1233) >> 12;
    }

    /**
     * The low word of a rounded quotient. The dividend is a value that is not negative, times a power of ten. It must be
     * below {@link #GUESSABLE}, the divisor positive, and the quotient below {@link #ESTIMABLE}.
     *
     * @param mode {@code DOWN}, {@code UP} or {@code HALF_UP}
     */
    public static long quotientLow(long high, long low, int exponent, long byHigh, long byLow, RoundingMode mode) {
        double inverse = CAUTION / estimate(byHigh, byLow);
        double guess = estimate(high, low) * POWER_ESTIMATES[exponent] * inverse;
        long quotient = lowOf(guess);
        long restHigh = raisedHigh(high, low, exponent);
        long restLow = low * POWER_LOWS[exponent];
        long stepHigh = highOf(guess);
        long step = quotient;
        while (true) {
            restHigh = differenceHigh(restHigh, restLow, productHigh(stepHigh, step, byHigh, byLow), step * byLow);
            restLow -= step * byLow;
            if (differenceHigh(restHigh, restLow, byHigh, byLow) < 0) {
                break;
            }
            stepHigh = 0;
            step = Math.max((long) (estimate(restHigh, restLow) * inverse), 1);
            quotient += step;
        }
        if (mode == RoundingMode.HALF_UP) {
            return quotient + 1 + (differenceHigh(restHigh << 1 | restLow >>> 63, restLow << 1, byHigh, byLow) >> 63);
        }
        return mode == RoundingMode.UP && (restHigh | restLow) != 0 ? quotient + 1 : quotient;
    }

    /** The low word of the integer nearest to the root of a positive value times a power of ten, below {@link #GUESSABLE}. */
    public static long rootLow(long high, long low, int exponent) {
        long squareHigh = raisedHigh(high, low, exponent);
        long squareLow = low * POWER_LOWS[exponent];
        double guess = Math.sqrt(estimate(high, low) * POWER_ESTIMATES[exponent]);
        double inverse = CAUTION / (2 * guess);
        long rootHigh = highOf(guess * CAUTION);
        long rootLow = lowOf(guess * CAUTION);
        while (true) {
            long takenLow = rootLow * rootLow;
            long takenHigh = productHigh(rootHigh, rootLow, rootHigh, rootLow);
            long restHigh = differenceHigh(squareHigh, squareLow, takenHigh, takenLow);
            long restLow = squareLow - takenLow;
            // The square of the root plus a half is the root's square, the root, and a quarter.
            if (compare(restHigh, restLow, rootHigh, rootLow) <= 0) {
                return rootLow;
            }
            long step = Math.max((long) (estimate(restHigh, restLow) * inverse + 0.499), 1);
            rootHigh = sumHigh(rootHigh, rootLow, 0, step);
            rootLow += step;
        }
    }
}
