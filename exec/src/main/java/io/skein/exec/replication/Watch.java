package io.skein.exec.replication;

import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.RecordedCall;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.publisher.PublisherCatalog;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks at the publisher's schema while the stream is applied: once a second, and whenever somebody needs to be sure. */
final class Watch implements AutoCloseable {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Subscription subscription;
    private final PublisherCatalog catalog;
    private final Predicate<PublishedSchema> isKnown;
    private final Clearance clearance;
    private final Status status;
    private final RecordedCall<?> call = new RecordedCall<>(this::watch);
    private final Thread thread;

    /** That of the last schema that was found to be the known one. */
    private @Nullable String fingerprint;

    private volatile boolean drifted;
    private volatile boolean synchronous;
    private volatile boolean closed;

    Watch(
            Subscription subscription,
            PublisherCatalog catalog,
            Predicate<PublishedSchema> isKnown,
            Clearance clearance,
            Status status) {
        this.subscription = subscription;
        this.catalog = catalog;
        this.isKnown = isKnown;
        this.clearance = clearance;
        this.status = status;
        this.thread = ServiceThread.start("skein-watch-" + subscription.name(), call);
    }

    /** Whether the schema has changed. It throws if the watch has failed. */
    boolean hasSeenDrift() {
        if (call.isDone()) {
            call.outcome();
        }
        return drifted;
    }

    /** Whether the publisher's commits wait for the subscription. */
    boolean isSynchronous() {
        return synchronous;
    }

    /** Looks now, on the caller's thread, and throws if the schema has changed. */
    void requireNoDrift() {
        look();
        if (drifted) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("the publisher's schema has changed");
        }
    }

    /** Waits for a look that is under way. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        ServiceThread.join(thread);
    }

    private Watch watch() {
        clearance.wake(Thread.currentThread());
        long due = System.nanoTime();
        while (!closed && !drifted) {
            if (System.nanoTime() - due >= 0) {
                look();
                checkSynchronous();
                due = System.nanoTime() + INTERVAL_NANOS;
            } else if (clearance.isWanted()) {
                look();
            } else {
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
        return this;
    }

    private synchronized void checkSynchronous() {
        synchronous = catalog.waitsForSubscriber();
    }

    private synchronized void look() {
        long wanted = clearance.wanted();
        String now = catalog.fingerprint(subscription);
        if (!drifted && !now.equals(fingerprint)) {
            drifted = !isKnown.test(catalog.schema(subscription));
            fingerprint = now;
        }
        if (!drifted) {
            clearance.grant(wanted);
            status.announce();
        }
    }
}
