package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.HeapReserve;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.PublisherErrors;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A subscription's thread. It makes one {@link Attempt} after another, until it is closed or the user must decide about a change. */
final class Follower implements AutoCloseable {
    private static final long FIRST_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONGEST_DELAY_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A migration may take several statements to come right, so a failure counts as a stop only after so long. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The same for a publication that is missing, which is usually about to be made again. */
    private static final long PUBLICATION_GRACE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A copy that keeps failing loads the publisher, so it rests this many times as long as it ran. */
    private static final int REST_PER_RUN = 10;

    /** The classes of errors that pass by themselves: lost connections, conflicts and the publisher's shutdown. */
    private static final Set<String> PASSING_ERRORS = Set.of("08", "40", "57");

    private final SubscriptionResources site;
    private final long id;
    private final Status status;
    private final Thread thread;
    private volatile @Nullable Attempt current;
    private volatile boolean closed;
    private volatile boolean halted;
    private long delay = FIRST_DELAY_NANOS;

    /** When the failures began that have followed one another since, all of a kind that needs mending. */
    private @Nullable Long blockedSince;

    Follower(SubscriptionResources site, Subscription subscription, Status status) {
        this.site = site;
        this.id = subscription.id();
        this.status = status;
        status.enter(Status.State.CONNECTING);
        this.thread = ServiceThread.start("skein-subscription-" + subscription.name(), this::run);
    }

    /** Whether a position that the stream has passed is also known to hide no change of the schema. */
    boolean hasCleared(long position) {
        Attempt attempt = current;
        return attempt != null && attempt.clearance.covers(position);
    }

    /** Tries again at once if it has stopped, since whoever asks may just have mended the cause. */
    synchronized void hurry() {
        if (!halted && status.leaveStopped()) {
            LockSupport.unpark(thread);
        }
    }

    @Override
    public void close() {
        // Announce first and look second; the thread does the opposite, so no attempt goes unnoticed.
        closed = true;
        Attempt attempt = current;
        if (attempt != null) {
            attempt.close();
        }
        LockSupport.unpark(thread);
        ServiceThread.join(thread);
        status.enter(Status.State.DISABLED);
    }

    private void run() {
        while (true) {
            try {
                follow();
                return;
            } catch (OutOfMemoryError full) {
                HeapReserve.pause();
            }
        }
    }

    private void follow() {
        clearUp();
        while (!closed && !halted) {
            Subscription subscription = site.database()
                    .catalog()
                    .subscription(id)
                    .filter(Subscription::enabled)
                    .orElse(null);
            if (subscription == null) {
                return;
            }
            attempt(subscription);
        }
    }

    /** No attempt may begin while the installer of the last still runs, or both could apply the same commit. */
    private void clearUp() {
        Attempt last = current;
        if (last != null) {
            last.clearUp();
            current = null;
        }
    }

    private void attempt(Subscription subscription) {
        long start = System.nanoTime();
        Attempt attempt = new Attempt(site, subscription, status);
        current = attempt;
        try {
            if (!closed) {
                attempt.run();
            }
            clearUp();
        } catch (RuntimeException | Error thrown) {
            clearUp();
            if (attempt.wasHealthy()) {
                delay = FIRST_DELAY_NANOS / 2;
                blockedSince = null;
            }
            if (!closed) {
                recover(failureOf(thrown), attempt.wasHealthy() ? 0 : System.nanoTime() - start);
            }
        }
    }

    private static ApplyFailure failureOf(Throwable thrown) {
        return thrown instanceof Obstacle obstacle
                ? obstacle.failure()
                : new ApplyFailure(SqlError.from(thrown), null, null, Lsn.NONE);
    }

    private void recover(ApplyFailure failure, long ranNanos) {
        SqlError error = failure.error();
        delay = Math.min(2 * delay, LONGEST_DELAY_NANOS);
        if (passesByItself(error)) {
            blockedSince = null;
            pause(Status.State.RECONNECTING, failure, delay);
        } else if (failure.commitLsn() != Lsn.NONE) {
            halt(failure);
        } else {
            long since = blockedSince == null ? System.nanoTime() : blockedSince;
            blockedSince = since;
            long grace = error.state() == SqlState.UNDEFINED_OBJECT ? PUBLICATION_GRACE_NANOS : GRACE_NANOS;
            if (System.nanoTime() - since < grace) {
                pause(Status.State.RECONNECTING, failure, Math.min(delay, GRACE_NANOS));
            } else {
                // Time spent waiting for the publisher's writers is no load, so only a copy that failed counts.
                long rest = failure.table() == null ? 0 : REST_PER_RUN * ranNanos;
                pause(Status.State.STOPPED, failure, Math.max(delay, rest));
            }
        }
    }

    /** It excludes {@link #hurry}, which could otherwise hide the stop of a thread that will not try again. */
    private synchronized void halt(ApplyFailure failure) {
        halted = true;
        status.fail(Status.State.STOPPED, failure);
    }

    private static boolean passesByItself(SqlError error) {
        return (PASSING_ERRORS.contains(error.state().errorClass()) && !PublisherErrors.isRefusal(error))
                || error.state() == SqlState.OBJECT_IN_USE
                || error.isHostOutOfMemory();
    }

    private void pause(Status.State state, ApplyFailure failure, long nanos) {
        status.fail(state, failure);
        // At random, so that a publisher's subscribers do not all return at once.
        long end = System.nanoTime() + ThreadLocalRandom.current().nextLong(nanos / 2, nanos);
        while (!closed && status.state() == state && end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
