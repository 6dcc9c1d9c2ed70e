package io.skein.core.type;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.TwoWords;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;

/** Reduces a value that is not NULL to a long that is the same for equal values. Its bits need not be well mixed. */
@FunctionalInterface
public interface ValueHash {
    /** An odd number whose bits are well spread. */
    long MULTIPLIER = 0x9e3779b97f4a7c15L;

    ValueHash LONGS = (vector, row) -> ((LongVector) vector).values()[row];

    /** Adding zero turns -0 into 0. */
    ValueHash DOUBLES = (vector, row) -> Double.doubleToLongBits(((DoubleVector) vector).values()[row] + 0.0);

    ValueHash DECIMALS = (vector, row) -> decimal((DecimalVector) vector, row);
    ValueHash BYTES = (vector, row) -> bytes((BytesVector) vector, row, ((BytesVector) vector).lengths()[row]);

    long of(Vector vector, int row);

    /** The same layout always gives the same object. */
    static ValueHash ofLayout(Layout layout) {
        return switch (layout) {
            case LONG -> LONGS;
            case DOUBLE -> DOUBLES;
            case DECIMAL -> DECIMALS;
            case BYTES -> BYTES;
        };
    }

    /** What brings a scaled long to the largest scale. */
    static long factorOf(int scale) {
        return DecimalVector.powerOfTen(DecimalVector.MAX_SCALE - scale);
    }

    /** The value at the largest scale, modulo 2^64, which needs no division to be the same for 1.5 and 1.50. */
    private static long decimal(DecimalVector vector, int row) {
        int scale = vector.twoWordScale(row);
        if (scale <= DecimalVector.MAX_SCALE) {
            return vector.unscaled()[row] * factorOf(scale);
        }
        if (scale != DecimalVector.BOXED) {
            return TwoWords.lowWithoutZeros(vector.high(row), vector.unscaled()[row], scale - DecimalVector.MAX_SCALE);
        }
        BigDecimal value = vector.numeric(row).value().stripTrailingZeros();
        return value.setScale(Math.max(value.scale(), DecimalVector.MAX_SCALE))
                .unscaledValue()
                .longValue();
    }

    static long bytes(BytesVector vector, int row, int length) {
        int at = vector.starts()[row];
        int end = at + length;
        long hash = length;
        for (; at + Long.BYTES <= end; at += Long.BYTES) {
            // One product a word is enough here, since the result is mixed again. The shift keeps its upper bits in
            // play.
            hash = (hash ^ vector.word(at)) * MULTIPLIER;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash ^ ((vector.word(at) & ((1L << ((end - at) * Byte.SIZE)) - 1)) << Byte.SIZE);
    }
}
