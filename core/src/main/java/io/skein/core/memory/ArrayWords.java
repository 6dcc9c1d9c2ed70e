package io.skein.core.memory;

import java.nio.ByteOrder;
import java.util.Objects;

/**
 * Reads and writes little-endian integers anywhere in an array of bytes, with its bounds checked. A {@code VarHandle} would do
 * the same, but each of its accesses is a dozen calls that the JIT must inline, and first executions wait for that.
 */
public final class ArrayWords {
    private static final boolean LITTLE_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

    private ArrayWords() {}

    public static long getLong(byte[] data, int at) {
        long word = NativeMemory.getWord(data, Objects.checkIndex(at, data.length - (Long.BYTES - 1)));
        return LITTLE_ENDIAN ? word : Long.reverseBytes(word);
    }

    public static void putLong(byte[] data, int at, long value) {
        Objects.checkIndex(at, data.length - (Long.BYTES - 1));
        NativeMemory.putWord(data, at, LITTLE_ENDIAN ? value : Long.reverseBytes(value));
    }
}
