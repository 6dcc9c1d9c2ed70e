package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import sun.misc.Unsafe;

/**
 * The only class that uses {@code Unsafe}, so that the foreign memory API can replace it here once a JDK refuses it.
 * Direct buffers would not do, since they count against a limit that the heap's size sets.
 *
 * <p>Nothing here is checked: callers have checked their addresses and indexes. The JIT inlines each access.
 */
final class NativeMemory {
    private static final Unsafe UNSAFE = load();

    static final ArrayKind BYTES = new ArrayKind(Unsafe.ARRAY_BYTE_BASE_OFFSET, Byte.BYTES);
    static final ArrayKind BOOLEANS = new ArrayKind(Unsafe.ARRAY_BOOLEAN_BASE_OFFSET, Byte.BYTES);
    static final ArrayKind INTS = new ArrayKind(Unsafe.ARRAY_INT_BASE_OFFSET, Integer.BYTES);
    static final ArrayKind LONGS = new ArrayKind(Unsafe.ARRAY_LONG_BASE_OFFSET, Long.BYTES);
    static final ArrayKind DOUBLES = new ArrayKind(Unsafe.ARRAY_DOUBLE_BASE_OFFSET, Double.BYTES);

    private static final byte[] ZEROS = new byte[8 << 10];

    /** Where the elements of a primitive array begin, and how many bytes each has. */
    record ArrayKind(long base, long width) {}

    private NativeMemory() {}

    static long allocate(long bytes) {
        try {
            return UNSAFE.allocateMemory(Math.max(bytes, 1));
        } catch (OutOfMemoryError refused) {
            throw refusal(bytes, refused);
        }
    }

    static SqlError refusal(long bytes, @Nullable Throwable cause) {
        return new SqlError(SqlState.OUT_OF_MEMORY, "the system refused " + bytes + " bytes of memory", cause);
    }

    static void free(long address) {
        UNSAFE.freeMemory(address);
    }

    static byte getByte(long address) {
        return UNSAFE.getByte(address);
    }

    static void putByte(long address, byte value) {
        UNSAFE.putByte(address, value);
    }

    static char getChar(long address) {
        return UNSAFE.getChar(address);
    }

    static void putChar(long address, char value) {
        UNSAFE.putChar(address, value);
    }

    static int getInt(long address) {
        return UNSAFE.getInt(address);
    }

    static void putInt(long address, int value) {
        UNSAFE.putInt(address, value);
    }

    static long getLong(long address) {
        return UNSAFE.getLong(address);
    }

    static void putLong(long address, long value) {
        UNSAFE.putLong(address, value);
    }

    static double getDouble(long address) {
        return UNSAFE.getDouble(address);
    }

    static void putDouble(long address, double value) {
        UNSAFE.putDouble(address, value);
    }

    static long getLongAcquire(long address) {
        return UNSAFE.getLongVolatile(null, address);
    }

    static void putLongRelease(long address, long value) {
        UNSAFE.putOrderedLong(null, address, value);
    }

    static boolean compareAndSetLong(long address, long expected, long value) {
        return UNSAFE.compareAndSwapLong(null, address, expected, value);
    }

    /** Reads eight bytes of an array as one word, in the machine's byte order. */
    static long getWord(byte[] array, long index) {
        return UNSAFE.getLong(array, Unsafe.ARRAY_BYTE_BASE_OFFSET + index);
    }

    static void putWord(byte[] array, long index, long value) {
        UNSAFE.putLong(array, Unsafe.ARRAY_BYTE_BASE_OFFSET + index, value);
    }

    static void copyToArray(long address, ArrayKind kind, Object array, int start, int count) {
        UNSAFE.copyMemory(null, address, array, kind.base + start * kind.width, count * kind.width);
    }

    static void copyFromArray(long address, ArrayKind kind, Object array, int start, int count) {
        UNSAFE.copyMemory(array, kind.base + start * kind.width, null, address, count * kind.width);
    }

    static void copy(long source, long target, long bytes) {
        UNSAFE.copyMemory(source, target, bytes);
    }

    static void fill(long address, long bytes, byte value) {
        if (value != 0) {
            UNSAFE.setMemory(address, bytes, value);
            return;
        }
        // The JIT turns a copy into vector instructions, while setMemory is a native call that writes a word at a time.
        for (long done = 0; done < bytes; done += ZEROS.length) {
            UNSAFE.copyMemory(ZEROS, BYTES.base, null, address + done, Math.min(ZEROS.length, bytes - done));
        }
    }

    private static Unsafe load() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Skein needs the JDK's module jdk.unsupported", e);
        }
    }
}
