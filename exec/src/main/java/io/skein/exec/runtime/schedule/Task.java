package io.skein.exec.runtime.schedule;

import io.skein.core.host.FinallyGuard;
import io.skein.core.memory.MappedFile;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Work that runs in steps, on whichever thread is free. Steps never overlap, and each sees what the last one wrote. */
public abstract non-sealed class Task extends Strand {
    /** How often a thread looks whether another has finished what takes it at most a batch. */
    static final long POLL_NANOS = 20_000;

    @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, and stopping must take no memory.
    private static final Stopped STOPPED = new Stopped();

    private enum State {
        WAITING,
        RUNNABLE,
        RUNNING,
        /** Woken during a step, perhaps after the step had looked for what it needs. */
        RUNNING_WOKEN,
        DONE
    }

    /** Unwinds the step of a task whose results are no longer wanted. */
    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    private final Job job;
    private final AtomicReference<State> state = new AtomicReference<>(State.WAITING);
    private final AtomicBoolean queued = new AtomicBoolean();
    // Made in advance, so that a task can be run and ended while the heap is full.
    private final Supplier<Boolean> stepping = this::stepUnlessCancelled;
    private final Supplier<Boolean> releasing = this::releaseAndConfirm;

    private volatile boolean stopped;

    protected Task(Job job) {
        this.job = job;
    }

    /** Does some work. Returns true when there is no more; otherwise it must have arranged to be woken. */
    protected abstract boolean step();

    /** Frees what the task holds. Called once however the task ends, even if no step ran. */
    protected void release() {}

    public final void start() {
        job.add(this);
        wake();
    }

    public final boolean isDone() {
        return state.get() == State.DONE;
    }

    /** Asks the task to end at its next batch. */
    public final void stop() {
        stopped = true;
    }

    /** Ends the task and returns when it has been released, which takes at most the batch that it is working on. */
    public final void stopAndJoin() {
        stop();
        while (!isDone()) {
            state.compareAndSet(State.WAITING, State.RUNNABLE);
            if (!tryRun()) {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    @Override
    public final void checkCancelled() {
        if (stopped) {
            throw STOPPED;
        }
        job.checkCancelled();
    }

    @Override
    public final void wake() {
        while (true) {
            State seen = state.get();
            if (seen == State.WAITING && state.compareAndSet(seen, State.RUNNABLE)) {
                job.schedule(this);
                return;
            }
            // The write is needed even if it changes nothing: it orders the waker's data before the next step.
            State woken = seen == State.RUNNING ? State.RUNNING_WOKEN : seen;
            if (seen != State.WAITING && state.compareAndSet(seen, woken)) {
                return;
            }
        }
    }

    /** Claims the task's one place in the pool's queue. The caller may run it meanwhile, leaving the entry stale. */
    final boolean markQueued() {
        return queued.compareAndSet(false, true);
    }

    final void markDequeued() {
        queued.set(false);
    }

    /** Runs one step if the task is runnable and no other thread gets there first. */
    final boolean tryRun() {
        if (state.get() != State.RUNNABLE || !state.compareAndSet(State.RUNNABLE, State.RUNNING)) {
            return false;
        }
        job.beginStep();
        try {
            if (stepOrFail()) {
                finish();
            } else if (!state.compareAndSet(State.RUNNING, State.WAITING)) {
                state.getAndSet(State.RUNNABLE);
                job.schedule(this);
            }
        } finally {
            job.endStep();
        }
        return true;
    }

    private boolean stepOrFail() {
        try {
            return FinallyGuard.get(stepping);
        } catch (Stopped expected) {
            return true;
        } catch (RuntimeException | Error failure) {
            job.fail(failure);
            return true;
        }
    }

    private boolean stepUnlessCancelled() {
        checkCancelled();
        try {
            return step();
        } finally {
            MappedFile.raiseFault();
        }
    }

    private boolean releaseAndConfirm() {
        release();
        return true;
    }

    private void finish() {
        try {
            FinallyGuard.get(releasing);
        } catch (RuntimeException | Error failure) {
            job.fail(failure);
        }
        state.set(State.DONE);
        job.remove(this);
    }
}
