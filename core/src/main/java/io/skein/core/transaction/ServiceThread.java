package io.skein.core.transaction;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A named thread for a database's own chores. */
public final class ServiceThread {
    private static final long IDLE_SECONDS = 5;

    /** Remembers its thread, since an executor has terminated a moment before its thread has. */
    private static final class Factory implements ThreadFactory {
        private final String name;
        private volatile @Nullable Thread latest;

        Factory(String name) {
            this.name = name;
        }

        @Override
        public Thread newThread(Runnable work) {
            Thread thread = unstarted(name, work);
            latest = thread;
            return thread;
        }
    }

    private ServiceThread() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = unstarted(name, work);
        thread.start();
        return thread;
    }

    /** Waits for a thread to end, even when interrupted: it may still be using what the caller is about to free. */
    public static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** One that starts when there is a chore, and ends when idle. */
    static ScheduledThreadPoolExecutor onDemand(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1, new Factory(name));
        executor.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return executor;
    }

    /** Ends one that is on demand. The caller must hold nothing that its chore may wait for. */
    static void end(ScheduledThreadPoolExecutor executor) {
        executor.shutdown();
        Thread thread = ((Factory) executor.getThreadFactory()).latest;
        if (thread != null) {
            join(thread);
        }
    }

    private static Thread unstarted(String name, Runnable work) {
        // It inherits nothing from the application's thread, which would keep a class loader alive.
        Thread thread = new Thread(null, work, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        return thread;
    }
}
