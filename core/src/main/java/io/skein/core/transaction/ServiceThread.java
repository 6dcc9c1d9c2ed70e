package io.skein.core.transaction;

/** A named thread for a database's own chores. */
public final class ServiceThread {

    private ServiceThread() {}

    public static Thread start(String name, Runnable work) {
        // It inherits nothing from the application's thread, which would keep a class loader alive.
        Thread thread = new Thread(null, work, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
        return thread;
    }

    /** Waits for a thread to end, even when interrupted: it may still be using what the caller is about to free. */
    public static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException | OutOfMemoryError interrupt) {
                // Waiting takes no memory but for the exception that reports an interrupt.
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
