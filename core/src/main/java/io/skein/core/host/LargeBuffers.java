package io.skein.core.host;

import io.skein.core.error.SqlState;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Counts the large arrays of all statements in the JVM, and refuses one before they fill the heap.
 *
 * <p>Batches and workers are sized by estimates, which a few huge values or many statements at once can prove wrong. An
 * array has no owner that would free it, so the collector tells when it is gone, as it does for the JDK's direct buffers.
 */
public final class LargeBuffers {
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

    /** The arrays of ordinary rows are smaller. */
    private static final int LEAST_BYTES = 128 << 10;

    /** Below this they are never refused. Above it they are, once two thirds of the heap are in use. */
    private static final long ASSURED_BYTES = HEAP_BYTES / 4;

    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();
    private static final Set<Buffer> BUFFERS = new HashSet<>();
    private static long countedBytes;

    private static final class Buffer extends WeakReference<Object> {
        final long bytes;

        Buffer(Object owner, long bytes) {
            super(owner, COLLECTED);
            this.bytes = bytes;
        }
    }

    private LargeBuffers() {}

    /** As {@link Arrays#copyOf}, but fails with {@code 53200} if there is no room. */
    public static byte[] grow(byte[] array, int length) {
        return length < LEAST_BYTES ? Arrays.copyOf(array, length) : growAlone(array, length);
    }

    /** One at a time, so that each sees the heap that the last has taken. */
    private static synchronized byte[] growAlone(byte[] array, int length) {
        return make(length, () -> Arrays.copyOf(array, length));
    }

    /** Makes something that holds about so many bytes of heap for as long as it lives, or fails with {@code 53200}. */
    public static <T> T make(long bytes, Supplier<T> maker) {
        if (bytes < LEAST_BYTES) {
            return maker.get();
        }
        requireRoom(bytes);
        T made = maker.get();
        count(made, bytes);
        return made;
    }

    private static synchronized void requireRoom(long length) {
        for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
            countedBytes -= BUFFERS.remove(gone) ? ((Buffer) gone).bytes : 0;
        }
        if (isShortOf(length)) {
            // Most of them may be garbage, and nothing else would tell before the heap is full.
            System.gc();
            BUFFERS.removeIf(buffer -> buffer.refersTo(null));
            countedBytes = BUFFERS.stream().mapToLong(buffer -> buffer.bytes).sum();
        }
        if (isShortOf(length)) {
            throw SqlState.OUT_OF_MEMORY.error(
                    "out of memory: the values that statements are working on take %d kB of the JVM's heap, and %d kB more do not fit",
                    countedBytes >> 10, length >> 10);
        }
    }

    private static synchronized void count(Object owner, long bytes) {
        BUFFERS.add(new Buffer(owner, bytes));
        countedBytes += bytes;
    }

    private static boolean isShortOf(long length) {
        Runtime runtime = Runtime.getRuntime();
        return countedBytes + length > ASSURED_BYTES
                && runtime.totalMemory() - runtime.freeMemory() + 2L * length > HEAP_BYTES / 3 * 2;
    }
}
