package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.nio.ByteBuffer;
import org.agrona.BufferUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether this JVM lets Skein reach memory outside the heap. Otherwise the first statement to need it would
 * fail in a class's initializer, and later ones with errors that no longer give the reason.
 */
public final class MemoryAccess {
    private static final @Nullable Refusal REFUSAL = probe();

    private record Refusal(String message, Throwable cause) {}

    private MemoryAccess() {}

    /** Fails with {@code 55000} if it does not, and names the flag that helps. */
    public static void require() {
        if (REFUSAL != null) {
            throw new SqlError(SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE, REFUSAL.message, REFUSAL.cause);
        }
    }

    private static @Nullable Refusal probe() {
        try {
            NativeMemory.free(NativeMemory.allocate(Long.BYTES));
        } catch (UnsupportedOperationException denied) {
            return new Refusal(
                    "Skein needs sun.misc.Unsafe: start the JVM with --sun-misc-unsafe-memory-access=allow", denied);
        } catch (LinkageError absent) {
            return new Refusal("Skein needs sun.misc.Unsafe: start the JVM with --add-modules jdk.unsupported", absent);
        }
        try {
            // No direct buffer is made, since those may be limited or used up.
            new UnsafeBuffer(BufferUtil.array(ByteBuffer.allocate(Long.BYTES))).getLong(0);
            return null;
        } catch (LinkageError closed) {
            return new Refusal(
                    "the Agrona on the class path cannot reach memory: use Agrona 1.23, or for Agrona 2 start the JVM"
                            + " with --add-opens java.base/jdk.internal.misc=ALL-UNNAMED",
                    closed);
        }
    }
}
