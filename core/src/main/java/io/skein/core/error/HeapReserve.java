package io.skein.core.error;

import java.lang.ref.SoftReference;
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

    /** About what loading and initializing the planner's classes takes. */
    private static final long AMPLE_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 16, 4 << 20);

    /** Small enough to need no stretch of free regions. */
    private static final int PIECE_BYTES = 64 << 10;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private static volatile byte @Nullable [] reserve;

    /**
     * The JVM clears soft references before it gives up, so while this one stands, that much can be had. The figures of
     * {@link Runtime} would not do: they count as free the gaps in G1's regions, which may be a quarter of a full heap.
     */
    private static volatile SoftReference<byte[][]> ample = new SoftReference<>(null);

    private HeapReserve() {}

    /** Called before work begins. If the reserve is spent and the heap is still full, the work fails with nothing done. */
    public static void require() {
        if (reserve == null) {
            reserve = new byte[BYTES];
        }
    }

    /**
     * Throws {@link OutOfMemoryError} unless there is room to initialize many classes. One that finds the heap full in its
     * initializer is unusable for the life of the JVM.
     */
    public static void requireAmple() {
        require();
        if (ample.get() == null) {
            ample = new SoftReference<>(new byte[(int) (AMPLE_BYTES / PIECE_BYTES)][PIECE_BYTES]);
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
