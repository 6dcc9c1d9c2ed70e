package io.skein.core.transaction;

import io.skein.core.error.HeapReserve;
import io.skein.core.host.FinallyGuard;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Background work with a thread that starts on demand and ends when idle. The JDK's executors allocate while they wait,
 * so a full heap can end their thread and strand their queue. This allocates nothing once its thread runs, and repeats
 * work that found the heap full.
 */
public final class Chore {
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final System.Logger LOG = System.getLogger(Chore.class.getName());

    private final String name;
    private final Runnable work;

    // Written under this monitor.
    private volatile boolean pending;
    private volatile long dueAt;
    private @Nullable Thread thread;
    private boolean serving;
    private boolean closed;

    public Chore(String name, Runnable work) {
        this.name = name;
        this.work = work;
    }

    /** Whether a run has been asked for and has yet to begin. */
    public boolean isPending() {
        return pending;
    }

    /** Has the work run after so long at the latest. One run serves all the requests before it. */
    public void request(long delayNanos) {
        long wanted = System.nanoTime() + delayNanos;
        if (!pending || dueAt - wanted > 0) {
            bringForward(wanted);
        }
    }

    /** Drops the requests and ends the thread. The caller must hold nothing that the work may wait for. */
    public void close() {
        Thread last;
        synchronized (this) {
            closed = true;
            last = thread;
        }
        if (last != null && !last.equals(Thread.currentThread())) {
            LockSupport.unpark(last);
            ServiceThread.join(last);
        }
    }

    private synchronized void bringForward(long wanted) {
        if (closed || (pending && dueAt - wanted <= 0)) {
            return;
        }
        if (!serving) {
            thread = ServiceThread.start(name, this::serve);
            serving = true;
        }
        dueAt = wanted;
        pending = true;
        LockSupport.unpark(thread);
    }

    private void serve() {
        while (awaitRequest()) {
            try {
                runOrReport();
            } catch (OutOfMemoryError full) {
                HeapReserve.spend();
                request(RETRY_NANOS);
            }
        }
    }

    private void runOrReport() {
        try {
            FinallyGuard.run(work);
        } catch (OutOfMemoryError full) {
            throw full;
        } catch (RuntimeException | Error failure) {
            LOG.log(System.Logger.Level.WARNING, name + " failed", failure);
        }
    }

    /** Returns false if the thread is to end. */
    private boolean awaitRequest() {
        long retirement = System.nanoTime() + IDLE_NANOS;
        while (true) {
            long left;
            synchronized (this) {
                left = (pending ? dueAt : retirement) - System.nanoTime();
                if (left <= 0 || closed) {
                    serving = pending && !closed;
                    pending = false;
                    return serving;
                }
            }
            // With an interrupt pending, parking would be spinning.
            Thread.interrupted();
            LockSupport.parkNanos(this, left);
        }
    }
}
