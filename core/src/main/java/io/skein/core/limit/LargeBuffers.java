package io.skein.core.limit;

import io.skein.core.error.SqlState;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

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

    private static final ReferenceQueue<byte[]> COLLECTED = new ReferenceQueue<>();
    private static final Set<Buffer> BUFFERS = new HashSet<>();
    private static long countedBytes;

    private static final class Buffer extends WeakReference<byte[]> {
        final int bytes;

        Buffer(byte[] array) {
            super(array, COLLECTED);
            this.bytes = array.length;
        }
    }

    private LargeBuffers() {}

    /** As {@link Arrays#copyOf}, but fails with {@code 53200} if there is no room. */
    public static byte[] grow(byte[] array, int length) {
        if (length < LEAST_BYTES) {
            return Arrays.copyOf(array, length);
        }
        byte[] larger = allocate(length);
        System.arraycopy(array, 0, larger, 0, array.length);
        return larger;
    }

    private static synchronized byte[] allocate(int length) {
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

        byte[] array = new byte[length];
        BUFFERS.add(new Buffer(array));
        countedBytes += length;
        return array;
    }

    private static boolean isShortOf(int length) {
        Runtime runtime = Runtime.getRuntime();
        return countedBytes + length > ASSURED_BYTES
                && runtime.totalMemory() - runtime.freeMemory() + 2L * length > HEAP_BYTES / 3 * 2;
    }
}
