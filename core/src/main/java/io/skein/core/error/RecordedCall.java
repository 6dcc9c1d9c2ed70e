package io.skein.core.error;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work for another thread, with its outcome. A future allocates to record a failure, so after an {@link OutOfMemoryError}
 * it may never complete. This allocates nothing.
 */
public final class RecordedCall<T> implements Runnable {
    private final Supplier<T> work;
    private @Nullable T result;
    private @Nullable Throwable failure;
    private volatile boolean done;

    public RecordedCall(Supplier<T> work) {
        this.work = work;
    }

    @Override
    public void run() {
        try {
            result = work.get();
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        }
        done = true;
    }

    public boolean isDone() {
        return done;
    }

    /** What the work has returned or thrown. It must be done. */
    @SuppressWarnings("NullAway") // The result is null only if the work has returned that.
    public T outcome() {
        if (!done) {
            throw new IllegalStateException("the call is not done");
        }
        if (failure != null) {
            throw SqlError.from(failure);
        }
        return result;
    }
}
