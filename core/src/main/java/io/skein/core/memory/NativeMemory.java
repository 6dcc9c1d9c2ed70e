package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import sun.misc.Unsafe;

/** The one place that obtains {@code Unsafe}. Direct buffers would count against a limit set by the heap's size. */
final class NativeMemory {
    static final Unsafe UNSAFE = load();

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
