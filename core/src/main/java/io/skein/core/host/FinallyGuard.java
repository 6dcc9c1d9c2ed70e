package io.skein.core.host;

import java.util.concurrent.locks.Lock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a step so that the caller's {@code catch} and {@code finally} blocks run even when the heap is full.
 *
 * <p>To throw {@link OutOfMemoryError} in compiled code, the JVM must first allocate the objects that the JIT has optimized
 * away. If it cannot, it drops all the methods that were compiled together, without running their handlers. A step that
 * is not inlined is compiled apart from its caller, so only the step is dropped. {@code FullHeapTest} checks the outcome.
 */
public final class FinallyGuard {
    private FinallyGuard() {}

    public static <T extends @Nullable Object> T get(Supplier<T> step) {
        return NotInlined.get(step);
    }

    public static <A, T extends @Nullable Object> T apply(Function<A, T> step, A argument) {
        return NotInlined.apply(step, argument);
    }

    public static void run(Runnable step) {
        NotInlined.run(step);
    }

    /** Does a step under a lock, which even a full heap does not leave held. */
    public static <T extends @Nullable Object> T holding(Lock lock, Supplier<T> step) {
        // The outer call keeps the unlocking apart from what the caller's own code has optimized away.
        return get(() -> {
            lock.lock();
            try {
                return get(step);
            } finally {
                lock.unlock();
            }
        });
    }
}
