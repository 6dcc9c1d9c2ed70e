package io.skein.core.storage.chunk;

import io.skein.core.type.key.KeyBytes;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Words;
import java.util.Arrays;

/** Longs that stand for doubles and strings in a chunk's least and greatest value: a greater value has no lesser key. */
public final class OrderKeys {

    private OrderKeys() {}

    /** As in SQL, the two zeros are equal and NaN is greatest. */
    public static long of(double value) {
        return flipNegative(Double.doubleToLongBits(value + 0.0));
    }

    /** The first eight bytes. */
    public static long of(Bytes value) {
        return of(Arrays.copyOf(value.array(), Long.BYTES), 0, value.length());
    }

    static long of(byte[] padded, int start, int length) {
        return KeyBytes.prefix(Words.getBigEndian(padded, start), length);
    }

    public static double toDouble(long key) {
        return Double.longBitsToDouble(flipNegative(key));
    }

    /** The start of the strings that have this key. */
    public static Bytes toPrefix(long key) {
        byte[] bytes = new byte[Long.BYTES];
        Words.putBigEndian(bytes, 0, key ^ Long.MIN_VALUE);
        return Bytes.copyOf(bytes, 0, Long.BYTES - Long.numberOfTrailingZeros(key ^ Long.MIN_VALUE) / Byte.SIZE);
    }

    private static long flipNegative(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }
}
