package io.skein.exec.session;

import io.skein.core.error.SqlState;
import io.skein.exec.runtime.schedule.Job;
import java.util.concurrent.TimeUnit;

/** A statement's time-out. It counts the time spent in the engine, not the time that the application takes over rows. */
final class StatementClock {
    private final Job job;
    private boolean limited;
    private long nanosLeft;
    private long runningSince;

    StatementClock(Job job) {
        this.job = job;
    }

    /** Begins the job, with the shorter of two limits in milliseconds, of which 0 means none. */
    void start(long first, long second) {
        long millis = first == 0 || second == 0 ? Math.max(first, second) : Math.min(first, second);
        job.begin(millis);
        limited = millis > 0;
        if (limited) {
            nanosLeft = TimeUnit.MILLISECONDS.toNanos(millis);
            runningSince = System.nanoTime();
        }
    }

    boolean isLimited() {
        return limited;
    }

    void pause() {
        if (limited) {
            job.liftTimeout();
            nanosLeft -= System.nanoTime() - runningSince;
        }
    }

    void resume() {
        if (limited) {
            if (nanosLeft <= 0) {
                job.fail(SqlState.QUERY_CANCELED.error("canceling statement due to statement timeout"));
            }
            runningSince = System.nanoTime();
            job.limitTo(TimeUnit.NANOSECONDS.toMillis(nanosLeft) + 1);
        }
    }
}
