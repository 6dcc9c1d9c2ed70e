package io.skein.core.transaction;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A named thread for a database's own chores, which starts when there is one and ends when idle. */
final class ServiceThread {
    private static final long IDLE_SECONDS = 5;

    private ServiceThread() {}

    static ScheduledThreadPoolExecutor onDemand(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1, work -> {
            // It inherits nothing from the application's thread, which would keep a class loader alive.
            Thread thread = new Thread(null, work, name, 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(null);
            return thread;
        });
        executor.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        executor.allowCoreThreadTimeOut(true);
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return executor;
    }
}
