package io.skein.exec.replication;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.HeapReserve;
import io.skein.core.error.RecordedCall;
import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.publisher.Publisher;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Work with a publisher on a thread of its own, so that whoever waits for it stays free to give up. */
public final class PublisherCall<T> implements AutoCloseable {
    private static final long POLL_NANOS = 5_000_000;

    private final Publisher publisher;
    private final RecordedCall<T> call;
    private final Thread thread;

    PublisherCall(Subscription subscription, String role, Function<Publisher, T> work) {
        Thread waiter = Thread.currentThread();
        this.publisher = new Publisher(subscription);
        this.call = new RecordedCall<>(() -> work.apply(publisher));
        this.thread = ServiceThread.start("skein-" + role + "-" + subscription.name(), () -> {
            call.run();
            LockSupport.unpark(waiter);
        });
    }

    /** Runs work for a statement, and abandons it if the check throws. */
    public static <T> T run(Subscription subscription, Runnable checkCancelled, Function<Publisher, T> work) {
        try (PublisherCall<T> errand = new PublisherCall<>(subscription, "request", work)) {
            errand.await(Long.MAX_VALUE, checkCancelled);
            return errand.result();
        }
    }

    /** Returns whether the work has ended in time. The action runs every few milliseconds meanwhile. */
    boolean await(long nanos, Runnable meanwhile) {
        long start = System.nanoTime();
        while (!call.isDone() && System.nanoTime() - start < nanos) {
            meanwhile.run();
            LockSupport.parkNanos(POLL_NANOS);
        }
        return call.isDone();
    }

    T result() {
        return call.outcome();
    }

    /** Ends the connections that the work has opened, and with them the work. */
    @Override
    public void close() {
        while (true) {
            try {
                publisher.close();
                ServiceThread.join(thread);
                return;
            } catch (OutOfMemoryError full) {
                // The work may be using what the caller is about to free, so there is no leaving without it.
                HeapReserve.pause();
            }
        }
    }
}
