package io.skein.exec.runtime.schedule;

/** One line of work in a job: a task, or the calling thread. Operators see no difference between the two. */
public abstract sealed class Strand permits Task, Job.Caller {
    /** Batches in a turn: about a millisecond, which is how long a short query waits behind each long one. */
    private static final int TURN = 64;

    private int batches;

    /** Has this run again, soon. Any thread may call it at any time; a wake-up during a step is not lost. */
    public abstract void wake();

    /** Throws if the work is to stop. */
    public abstract void checkCancelled();

    /** Called for each batch. If true, the turn is over and the strand has been woken for its next. */
    public final boolean shouldYield() {
        return shouldYield(0);
    }

    /** The same, for a turn that is so many calls longer. */
    public final boolean shouldYield(int extraTurn) {
        checkCancelled();
        if (++batches < TURN + extraTurn) {
            return false;
        }
        batches = 0;
        wake();
        return true;
    }
}
