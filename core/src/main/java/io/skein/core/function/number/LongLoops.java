package io.skein.core.function.number;

import io.skein.core.function.family.Ranges;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.LongVector;

/** Arithmetic on arrays of longs. Each method returns false if a result overflowed, or may have. */
final class LongLoops {
    private LongLoops() {}

    static boolean add(long[] left, long[] right, int count, long[] out) {
        long overflow = 0;
        for (int i = 0; i < count; i++) {
            long sum = left[i] + right[i];
            overflow |= (left[i] ^ sum) & (right[i] ^ sum);
            out[i] = sum;
        }
        return overflow >= 0;
    }

    static boolean subtract(long[] left, long[] right, int count, long[] out) {
        long overflow = 0;
        for (int i = 0; i < count; i++) {
            long difference = left[i] - right[i];
            overflow |= (left[i] ^ right[i]) & (left[i] ^ difference);
            out[i] = difference;
        }
        return overflow >= 0;
    }

    static boolean multiply(long[] left, long[] right, int count, long[] out) {
        long magnitudes = 0;
        for (int i = 0; i < count; i++) {
            // Values of 32 bits, signed, leave nothing above those when biased.
            magnitudes |= (left[i] - Integer.MIN_VALUE) | (right[i] - Integer.MIN_VALUE);
            out[i] = left[i] * right[i];
        }
        if (magnitudes >>> Integer.SIZE == 0) {
            return true;
        }
        long excess = 0;
        for (int i = 0; i < count; i++) {
            excess |= Math.multiplyHigh(left[i], right[i]) ^ (out[i] >> 63);
        }
        return excess == 0;
    }

    /** Computes {@code offset + values * factor}, cautiously. */
    static boolean scale(long[] values, long factor, long offset, int count, long[] out) {
        long magnitudes = 0;
        for (int i = 0; i < count; i++) {
            magnitudes |= values[i] ^ (values[i] >> 63);
            out[i] = offset + values[i] * factor;
        }
        return bits(magnitudes) + bits(factor) < Long.SIZE - 2 && bits(offset) < Long.SIZE - 2;
    }

    /** Divides, towards zero. Only the least long over minus one overflows. */
    static boolean divide(long[] left, LongVector divisors, int count, long[] out) {
        long[] right = divisors.values();
        if (divisors.isConstant() && right[0] > 2 && bits(Ranges.magnitudes(left, count)) + bits(right[0]) < 63) {
            divideByReciprocal(left, right[0], count, out);
            return true;
        }
        boolean overflow = false;
        for (int i = 0; i < count; i++) {
            if (right[i] == 0) {
                throw Numerics.divisionByZero();
            }
            overflow |= left[i] == Long.MIN_VALUE && right[i] == -1;
            out[i] = left[i] / right[i];
        }
        return !overflow;
    }

    /** Multiplies by just over 2^64 / divisor, which is exact while dividend times divisor fits in a long. */
    private static void divideByReciprocal(long[] values, long divisor, int count, long[] out) {
        long reciprocal = Long.divideUnsigned(-divisor, divisor) + 2;
        for (int i = 0; i < count; i++) {
            out[i] = Math.multiplyHigh(values[i], reciprocal) + (values[i] >>> 63);
        }
    }

    private static int bits(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value));
    }
}
