package io.skein.exec.command.query;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The thread that loads the planner's classes in the background, and that must end before anyone else plans. */
public abstract class PlannerLoading extends Thread {
    private static final AtomicReference<@Nullable PlannerLoading> RUNNING = new AtomicReference<>();

    private volatile boolean stopped;

    protected PlannerLoading() {
        super(null, null, "skein-warm-up", 0, false);
        setDaemon(true);
    }

    /**
     * Lets the thread end its current statement, and waits for that. Whoever is about to plan calls this, because two
     * threads that initialize Calcite's mutually dependent classes at once may deadlock.
     */
    public static void finish() {
        PlannerLoading running = RUNNING.get();
        if (running != null && !running.equals(Thread.currentThread())) {
            running.stopped = true;
            try {
                running.join();
                RUNNING.compareAndSet(running, null);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public final void begin() {
        start();
        RUNNING.set(this);
    }

    /** Whether somebody waits for the thread to end. */
    protected final boolean isStopped() {
        return stopped;
    }
}
