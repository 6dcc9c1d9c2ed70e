package io.skein.core.vector;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes integers anywhere in an array of bytes. They are little-endian unless the name says otherwise. */
public final class Words {
    /** The lowest bit of each byte of a word. */
    public static final long LOW_BITS = 0x0101010101010101L;

    /** The highest bit of each byte of a word. */
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle BIG_ENDIAN_LONGS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private Words() {}

    public static long getLong(byte[] data, int at) {
        return (long) LONGS.get(data, at);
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
        LONGS.set(data, at, value);
    }

    public static void putInt(byte[] data, int at, int value) {
        INTS.set(data, at, value);
    }

    /** Such words compare, unsigned, as their bytes do. */
    public static long getBigEndian(byte[] data, int at) {
        return (long) BIG_ENDIAN_LONGS.get(data, at);
    }

    public static void putBigEndian(byte[] data, int at, long value) {
        BIG_ENDIAN_LONGS.set(data, at, value);
    }
}
