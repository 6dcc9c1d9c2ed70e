package io.skein.exec.runtime.schedule;

import io.skein.core.host.DeepStack;
import io.skein.core.transaction.ServiceThread;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.atomic.MpmcAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** The threads of one database. They start on demand, take turns at all runnable tasks, and end when long idle. */
public final class WorkerPool implements AutoCloseable {
    private static final int QUEUE_CAPACITY = 1 << 12;
    private static final int SPINS_BEFORE_PARKING = 500;
    private static final long RETIRE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Queue<Task> runnable = new MpmcAtomicArrayQueue<>(QUEUE_CAPACITY);
    private final Worker[] workers;
    private final Runnable whenIdle;
    private volatile boolean closed;

    private enum State {
        ABSENT,
        BUSY,
        PARKED
    }

    /**
     * Makes a pool; no thread starts yet.
     *
     * @param threads how many may work on a statement, of which its caller is one
     * @param whenIdle runs when the last thread ends for lack of work
     */
    public WorkerPool(int threads, Runnable whenIdle) {
        this.workers = new Worker[threads - 1];
        this.whenIdle = whenIdle;
        Arrays.setAll(workers, number -> new Worker("skein-worker-" + (number + 1)));
    }

    /** How many threads there can be besides the caller's. */
    public int workers() {
        return workers.length;
    }

    /** Ends the threads and waits for them. Every job must have been stopped. */
    @Override
    public void close() {
        closed = true;
        for (Worker worker : workers) {
            worker.join();
        }
    }

    /** Queues a task. Returns whether an idle thread was found for it; if not, the job's caller may get there first. */
    boolean offer(Task task) {
        if (workers.length == 0 || closed || !task.markQueued()) {
            return false;
        }
        if (!runnable.offer(task)) {
            task.markDequeued();
            return false;
        }
        // The queue's write must precede the look at who is parked; a worker does the two in the opposite order.
        VarHandle.fullFence();
        for (Worker worker : workers) {
            if (worker.rouse()) {
                return true;
            }
        }
        return false;
    }

    private final class Worker implements Runnable {
        private final String name;
        private final AtomicReference<State> state = new AtomicReference<>(State.ABSENT);
        private volatile @Nullable Thread thread;

        Worker(String name) {
            this.name = name;
        }

        @Override
        public void run() {
            try {
                serve();
            } catch (OutOfMemoryError full) {
                // Tasks keep their errors to themselves, so no step is half done. The next task starts another thread.
                state.set(State.ABSENT);
            }
        }

        private void serve() {
            int idleSpins = 0;
            while (!closed) {
                Task task = runnable.poll();
                if (task != null) {
                    task.markDequeued();
                    task.tryRun();
                    // A function of the application's may leave an interrupt, which must not stop the next statement.
                    Thread.interrupted();
                    idleSpins = 0;
                } else if (++idleSpins < SPINS_BEFORE_PARKING) {
                    Thread.onSpinWait();
                } else if (!awaitWork()) {
                    return;
                }
            }
        }

        boolean rouse() {
            State seen = state.get();
            if (seen == State.BUSY || !state.compareAndSet(seen, State.BUSY)) {
                return false;
            }
            if (seen == State.ABSENT) {
                return start();
            }
            LockSupport.unpark(thread);
            return true;
        }

        /** If the system has no thread to spare, or the heap no room for one, the callers do the work. */
        private boolean start() {
            try {
                Thread started = DeepStack.newThread(this, name);
                thread = started;
                started.start();
                return true;
            } catch (OutOfMemoryError refused) {
                state.set(State.ABSENT);
                return false;
            }
        }

        /** Returns false if the thread is to end. */
        private boolean awaitWork() {
            state.set(State.PARKED);
            long retirement = System.nanoTime() + RETIRE_NANOS;
            while (state.get() == State.PARKED && runnable.isEmpty() && !closed) {
                long left = retirement - System.nanoTime();
                if (left <= 0 && state.compareAndSet(State.PARKED, State.ABSENT)) {
                    if (Arrays.stream(workers).allMatch(worker -> worker.state.get() == State.ABSENT)) {
                        whenIdle.run();
                    }
                    return false;
                }
                // Only closing ends a worker. With an interrupt pending, parking would be spinning.
                Thread.interrupted();
                LockSupport.parkNanos(this, left);
            }
            state.set(State.BUSY);
            return true;
        }

        void join() {
            Thread running = thread;
            if (running != null) {
                LockSupport.unpark(running);
                ServiceThread.join(running);
            }
        }
    }
}
