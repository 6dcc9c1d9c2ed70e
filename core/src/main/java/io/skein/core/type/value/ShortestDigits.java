package io.skein.core.type.value;

import java.math.BigInteger;

/**
 * Finds the shortest decimal strictly between a float's neighbouring midpoints, by Raffaello Giulietti's Schubfach
 * method. {@code Double.toString} is sometimes longer before Java 19, and takes a midpoint where PostgreSQL does not.
 *
 * <p>A float is <em>lopsided</em> if it is a power of two, whose lower neighbour is nearer than its upper one.
 */
final class ShortestDigits {
    private static final int LEAST_EXPONENT = -324;
    private static final int GREATEST_EXPONENT = 292;

    /** In 65,536ths, which is exact enough for these exponents. */
    private static final int LOG2_OF_TEN = 217_706;

    /** For each decimal exponent, its reciprocal power of ten as a 126-bit fraction, rounded up, in two halves. */
    private static final long[] HIGH = new long[GREATEST_EXPONENT - LEAST_EXPONENT + 1];

    private static final long[] LOW = new long[HIGH.length];

    static {
        for (int i = 0; i < HIGH.length; i++) {
            int exponent = LEAST_EXPONENT + i;
            BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
            int shift = 125 - binaryLogarithm(-exponent);
            BigInteger floor = exponent <= 0
                    ? power.shiftLeft(shift)
                    : BigInteger.ONE.shiftLeft(shift).divide(power);
            BigInteger fraction = floor.add(BigInteger.ONE);
            HIGH[i] = fraction.shiftRight(63).longValue();
            LOW[i] = fraction.longValue() & Long.MAX_VALUE;
        }
    }

    private ShortestDigits() {}

    /** The greatest power of ten that is no wider than the gap between the midpoints. */
    static int exponent(int binaryExponent, boolean lopsided) {
        return (int) Math.floor(binaryExponent * Math.log10(2) + (lopsided ? Math.log10(0.75) : 0));
    }

    /** The decimal, as a multiple of ten to the {@link #exponent}. */
    static long digits(long significand, int binaryExponent, boolean lopsided) {
        int exponent = exponent(binaryExponent, lopsided);
        int shift = binaryExponent + binaryLogarithm(-exponent) + 2;
        long lower = quarters((4 * significand - (lopsided ? 1 : 2)) << shift, exponent);
        long exact = quarters((4 * significand) << shift, exponent);
        long upper = quarters((4 * significand + 2) << shift, exponent);
        long below = exact >> 2;
        long tens = below / 10 * 10;
        if (lower < 4 * tens) {
            return tens;
        }
        if (4 * (tens + 10) < upper) {
            return tens + 10;
        }
        boolean belowFits = lower < 4 * below;
        if (belowFits != (4 * (below + 1) < upper)) {
            return belowFits ? below : below + 1;
        }
        long pastMiddle = exact - (4 * below + 2);
        return pastMiddle < 0 || (pastMiddle == 0 && below % 2 == 0) ? below : below + 1;
    }

    /**
     * The way back: the float or double that is nearest to so many times a power of ten. Answers NaN if that is not a normal
     * number, or if the decimal is so near a midpoint that 61 bits do not tell which side it is on.
     */
    static double nearest(long digits, int exponent, boolean single) {
        if (digits == 0 || -exponent < LEAST_EXPONENT || -exponent > GREATEST_EXPONENT) {
            return Double.NaN;
        }
        int zeros = Long.numberOfLeadingZeros(digits);
        long product = Math.multiplyHigh(digits << (zeros - 1), HIGH[-exponent - LEAST_EXPONENT]);
        // The exact product lies between these two, so it rounds as they do if they agree.
        double below = single ? (double) (float) (product - 1) : (double) (product - 1);
        double above = single ? (double) (float) (product + 2) : (double) (product + 2);
        double value = Math.scalb(below, binaryLogarithm(exponent) + 3 - zeros);
        boolean isNormal = single
                ? value > Float.MIN_NORMAL && value <= Float.MAX_VALUE
                : value > Double.MIN_NORMAL && value <= Double.MAX_VALUE;
        return below == above && isNormal ? value : Double.NaN;
    }

    /** The floor of the base-2 logarithm of a power of ten. */
    private static int binaryLogarithm(int exponent) {
        return (exponent * LOG2_OF_TEN) >> 16;
    }

    /** The value in quarters of the decimal unit, made odd if inexact so that comparisons with it stay exact. */
    private static long quarters(long value, int exponent) {
        long high = HIGH[exponent - LEAST_EXPONENT];
        long middle = ((high * value) >>> 1) + Math.multiplyHigh(LOW[exponent - LEAST_EXPONENT], value);
        long whole = Math.multiplyHigh(high, value) + (middle >>> 63);
        return (middle & Long.MAX_VALUE) == 0 ? whole : whole | 1;
    }
}
