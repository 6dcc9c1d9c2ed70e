package io.skein.core.host;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.concurrent.atomic.AtomicLong;

/** The limits on what must lie on the heap in one piece. They follow its size, so that an error comes before it is full. */
public final class HeapShare {
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();
    private static final int GIGABYTE = 1 << 30;

    /** A value is copied a few times on its way from a function to the application. */
    public static final int VALUE_BYTES = (int) Math.min(GIGABYTE, HEAP_BYTES / 16);

    /** The values of one column of a batch. */
    public static final int VECTOR_BYTES = (int) Math.min(GIGABYTE, HEAP_BYTES / 8);

    /** Each operator of each worker holds a batch, so on a small heap the strings of one take less than a megabyte. */
    public static final int BATCH_BYTES = (int) Math.max(64 << 10, Math.min(1 << 20, HEAP_BYTES / 1024));

    /** Each word, number and sign of a text takes up to half of so many bytes while it is planned. */
    public static final int TOKENS = (int) Math.min(1 << 24, HEAP_BYTES / 512);

    /** A JSON document is read into a tree of objects, one or two for each value. */
    public static final int JSON_VALUES = (int) Math.min(1 << 25, HEAP_BYTES / 512);

    /** Each column of each step of a plan is described anew by several passes. */
    public static final int PLAN_COLUMNS = (int) Math.min(1 << 22, HEAP_BYTES / 1024);

    /** Larger than any batch of ordinary rows. */
    private static final int LARGE_BYTES = 2 << 20;

    private static final AtomicLong LARGE_BUFFERS = new AtomicLong();

    private HeapShare() {}

    /** A count that moves whenever any thread asks for a large buffer. Operators that ran meanwhile are not worth keeping. */
    public static long largeBuffers() {
        return LARGE_BUFFERS.get();
    }

    /** Fails with {@code 54000} if a value of this size is too large. */
    public static void checkValue(long bytes) {
        if (bytes > LARGE_BYTES || bytes > VALUE_BYTES) {
            checkLarge("a value", bytes, VALUE_BYTES);
        }
    }

    public static void checkVector(long bytes) {
        if (bytes > LARGE_BYTES || bytes > VECTOR_BYTES) {
            checkLarge("a batch of values", bytes, VECTOR_BYTES);
        }
    }

    private static void checkLarge(String what, long bytes, int limit) {
        LARGE_BUFFERS.incrementAndGet();
        if (bytes > limit) {
            throw exceeded(what, bytes, limit);
        }
    }

    private static SqlError exceeded(String what, long bytes, int limit) {
        return SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                "%s of %d bytes exceeds the limit of %d bytes%s",
                what, bytes, limit, limit < GIGABYTE ? ", which follows the JVM's heap size" : "");
    }
}
