package io.skein.core.type.key;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;
import java.util.Arrays;

/** Compares and copies encoded keys, and turns their first eight bytes into longs. */
public final class KeyBytes {

    private KeyBytes() {}

    /** The first eight bytes of a key, padded with zeros, as a long whose signed order is theirs. */
    public static long prefix(BytesVector keys, int row) {
        return prefix(Words.getBigEndian(keys.data(), keys.starts()[row]), keys.lengths()[row]);
    }

    /** As {@link #prefix(BytesVector, int)}, of a word that holds so many bytes of a key and then anything. */
    public static long prefix(long word, int length) {
        return (length >= Long.BYTES ? word : word & ~(-1L >>> (length * Byte.SIZE))) ^ Long.MIN_VALUE;
    }

    /** Resets a vector to the keys, of no more than eight bytes and padded to that, which these prefixes hold. */
    public static void fromPrefixes(long[] prefixes, int count, BytesVector keys) {
        keys.reset(count);
        for (int row = 0; row < count; row++) {
            int start = keys.allocate(row, Long.BYTES);
            Words.putBigEndian(keys.data(), start, prefixes[row] ^ Long.MIN_VALUE);
        }
    }

    public static int compare(BytesVector left, int leftRow, BytesVector right, int rightRow) {
        int leftStart = left.starts()[leftRow];
        int rightStart = right.starts()[rightRow];
        return Arrays.compareUnsigned(
                left.data(),
                leftStart,
                leftStart + left.lengths()[leftRow],
                right.data(),
                rightStart,
                rightStart + right.lengths()[rightRow]);
    }

    public static int compare(BytesVector keys, int row, byte[] other) {
        int start = keys.starts()[row];
        return Arrays.compareUnsigned(keys.data(), start, start + keys.lengths()[row], other, 0, other.length);
    }

    public static byte[] copy(BytesVector keys, int row) {
        int start = keys.starts()[row];
        return Arrays.copyOfRange(keys.data(), start, start + keys.lengths()[row]);
    }
}
