package io.skein.core.host;

import java.util.concurrent.atomic.AtomicLong;

/**
 * A part of the heap that all statements of the JVM share, for what makes them faster and they can do without. It counts
 * estimates, which are taken before the memory is.
 */
public enum HeapAllowance {
    /** For the batches of workers. A statement that is refused runs with fewer. */
    WORKERS(4),

    /** For rows that wait to fill a row group. A load that is refused makes smaller groups. */
    STAGED_ROWS(12);

    private final AtomicLong free;

    HeapAllowance(int divisor) {
        this.free = new AtomicLong(Runtime.getRuntime().maxMemory() / divisor);
    }

    /** What one owner has taken. Any thread may use it, and it can be used again after it is closed. */
    public final class Lease implements AutoCloseable {
        private final AtomicLong held = new AtomicLong();

        private Lease() {}

        /** Takes room for as many as there is room for, up to the number wanted, and returns how many. */
        public int take(int wanted, long bytesEach) {
            while (true) {
                long before = free.get();
                int granted = (int) Math.min(wanted, before / bytesEach);
                if (free.compareAndSet(before, before - granted * bytesEach)) {
                    held.addAndGet(granted * bytesEach);
                    return granted;
                }
            }
        }

        public void giveBack(long bytes) {
            held.addAndGet(-bytes);
            free.addAndGet(bytes);
        }

        @Override
        public void close() {
            free.addAndGet(held.getAndSet(0));
        }
    }

    /** What no lease holds at the moment. */
    public long free() {
        return free.get();
    }

    /** A lease that holds nothing yet. */
    public Lease lease() {
        return new Lease();
    }
}
