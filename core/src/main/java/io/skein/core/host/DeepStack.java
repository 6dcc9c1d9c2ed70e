package io.skein.core.host;

import io.skein.core.error.HeapReserve;
import io.skein.core.error.RecordedCall;
import java.util.function.Supplier;

/** Runs recursive work on a thread whose stack has room for the deepest statement allowed, while the caller waits. */
public final class DeepStack {
    /** Address space only: a page takes memory once it is touched, and until the thread ends. */
    private static final long STACK_BYTES = 256L << 20;

    /** Unwinds work that has turned out to be deep. */
    private static final class Needed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Needed() {
            super(null, null, false, false);
        }
    }

    private static final class DeepThread extends Thread {
        DeepThread(Runnable work, String name) {
            super(null, work, name, STACK_BYTES, false);
        }
    }

    private DeepStack() {}

    /** A daemon with such a stack. It inherits nothing from the application's thread, which would keep a class loader alive. */
    public static Thread newThread(Runnable work, String name) {
        Thread thread = new DeepThread(work, name);
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        return thread;
    }

    /** Does the work here if there is room, and if it calls {@link #require}, again from its start on a deep stack. */
    public static <T> T whenRequired(Supplier<T> repeatable) {
        try {
            return callIf(false, repeatable);
        } catch (Needed deep) {
            return call(repeatable);
        }
    }

    /** Returns only on a deep stack. The caller must be within {@link #whenRequired}. */
    public static void require() {
        if (!(Thread.currentThread() instanceof DeepThread)) {
            throw new Needed();
        }
    }

    /**
     * Does the work on a deep stack if it is deep, or if the caller has nearly used up its own. Such work may be the first to
     * use many classes, so it does not begin on a heap that is nearly full either.
     */
    public static <T> T callIf(boolean deep, Supplier<T> work) {
        HeapReserve.requireAmple();
        return deep || !StackRoom.isAmple() ? call(work) : work.get();
    }

    /** Returns false, with nothing done, if the system has no thread to spare. */
    public static boolean tryRun(Runnable work) {
        try {
            return call(() -> {
                work.run();
                return true;
            });
        } catch (OutOfMemoryError noThread) {
            return false;
        }
    }

    /** An interrupt of the caller is passed on to the work, and stays set. */
    public static <T> T call(Supplier<T> work) {
        if (Thread.currentThread() instanceof DeepThread) {
            return work.get();
        }
        RecordedCall<T> call = new RecordedCall<>(work);
        Thread thread = newThread(call, "skein-deep-statement");
        thread.setContextClassLoader(Thread.currentThread().getContextClassLoader());
        thread.start();
        await(thread);
        return call.outcome();
    }

    private static void await(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException | OutOfMemoryError interrupt) {
                // Waiting takes no memory but for the exception that reports an interrupt.
                interrupted = true;
                thread.interrupt();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
