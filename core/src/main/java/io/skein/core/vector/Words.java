package io.skein.core.vector;

import io.skein.core.memory.ArrayWords;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes integers anywhere in an array of bytes. They are little-endian unless the name says otherwise. */
public final class Words {
    /** The lowest bit of each byte of a word. */
    public static final long LOW_BITS = 0x0101010101010101L;

    /** The highest bit of each byte of a word. */
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static long getLong(byte[] data, int at) {
        return ArrayWords.getLong(data, at);
    }

    public static int getInt(byte[] data, int at) {
        return (int) INTS.get(data, at);
    }

    /** The highest bit of each byte of the word that is this one. */
    public static long bytesEqualTo(long word, int singleByte) {
        return zeroBytes(word ^ singleByte * LOW_BITS);
    }

    /** The highest bit of each byte of the word that is zero. */
    public static long zeroBytes(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }

    public static void putLong(byte[] data, int at, long value) {
        ArrayWords.putLong(data, at, value);
    }

    public static void putInt(byte[] data, int at, int value) {
        INTS.set(data, at, value);
    }

    /** Such words compare, unsigned, as their bytes do. */
    public static long getBigEndian(byte[] data, int at) {
        return Long.reverseBytes(ArrayWords.getLong(data, at));
    }

    public static void putBigEndian(byte[] data, int at, long value) {
        ArrayWords.putLong(data, at, Long.reverseBytes(value));
    }
}
