package io.skein.core.error;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A piece of the heap that is kept for cleaning up after an {@link OutOfMemoryError}. Rolling back and reporting the
 * error take a little memory themselves, and the application may free none until it has heard of that error.
 */
public final class HeapReserve {
    /**
     * G1 hands out memory in whole regions, of about a 2,048th of the heap and from 1 MB to 32 MB. An array of half a
     * region has one to itself, so dropping it frees memory that can be used.
     */
    private static final int BYTES =
            (int) Math.min(Math.max(Runtime.getRuntime().maxMemory() >> 11, 512 << 10), 16 << 20);

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private static volatile byte @Nullable [] reserve;

    private HeapReserve() {}

    /** Called before work begins. If the reserve is spent and the heap is still full, the work fails with nothing done. */
    public static void require() {
        if (reserve == null) {
            reserve = new byte[BYTES];
        }
    }

    /** Gives the reserve to whoever allocates next. */
    public static void spend() {
        reserve = null;
    }

    /** Spends the reserve and waits a moment, before another attempt at work that found the heap full. */
    public static void pause() {
        spend();
        LockSupport.parkNanos(PAUSE_NANOS);
    }
}
