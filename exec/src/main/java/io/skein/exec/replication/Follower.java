package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.HeapReserve;
import io.skein.core.error.SqlError;
import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.apply.ApplyFailure;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A subscription's thread. It makes one {@link Attempt} after another, until it is closed or a change cannot be applied. */
final class Follower implements AutoCloseable {
    private static final long FIRST_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONGEST_DELAY_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final SubscriptionResources site;
    private final long id;
    private final Status status;
    private final Thread thread;
    private volatile @Nullable Attempt current;
    private volatile boolean closed;
    private long delay = FIRST_DELAY_NANOS;

    Follower(SubscriptionResources site, Subscription subscription, Status status) {
        this.site = site;
        this.id = subscription.id();
        this.status = status;
        status.enter(Status.State.CONNECTING);
        this.thread = ServiceThread.start("skein-subscription-" + subscription.name(), this::run);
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
        while (!closed && status.state() != Status.State.STOPPED) {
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
        Attempt attempt = new Attempt(site, subscription, status);
        current = attempt;
        try {
            if (!closed) {
                attempt.run();
            }
            clearUp();
        } catch (RuntimeException | Error thrown) {
            clearUp();
            if (!closed) {
                recover(attempt, SqlError.from(thrown));
            }
        }
    }

    private void recover(Attempt attempt, SqlError error) {
        ApplyFailure obstacle = attempt.obstacle();
        if (obstacle != null && !obstacle.error().isHostOutOfMemory()) {
            status.fail(Status.State.STOPPED, obstacle);
            return;
        }
        status.fail(Status.State.RECONNECTING, new ApplyFailure(error, null, null, Lsn.NONE));
        delay = attempt.wasHealthy() ? FIRST_DELAY_NANOS : Math.min(2 * delay, LONGEST_DELAY_NANOS);
        // At random, so that a publisher's subscribers do not all return at once.
        long end = System.nanoTime() + ThreadLocalRandom.current().nextLong(delay / 2, delay);
        while (!closed && end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
