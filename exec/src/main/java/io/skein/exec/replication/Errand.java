package io.skein.exec.replication;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.publisher.Publisher;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Work with a publisher on a thread of its own, so that whoever waits for it stays free to give up. */
public final class Errand<T> implements AutoCloseable {
    private static final long POLL_NANOS = 5_000_000;

    private final Publisher publisher;
    private final CompletableFuture<T> outcome = new CompletableFuture<>();
    private final Thread thread;

    Errand(Subscription subscription, String role, Function<Publisher, T> work) {
        Thread waiter = Thread.currentThread();
        this.publisher = new Publisher(subscription);
        this.thread = ServiceThread.start("skein-" + role + "-" + subscription.name(), () -> {
            try {
                outcome.complete(work.apply(publisher));
            } catch (RuntimeException | Error failure) {
                outcome.completeExceptionally(failure);
            }
            LockSupport.unpark(waiter);
        });
    }

    /** Runs work for a statement, and abandons it if the check throws. */
    public static <T> T run(Subscription subscription, Runnable checkCancelled, Function<Publisher, T> work) {
        try (Errand<T> errand = new Errand<>(subscription, "request", work)) {
            errand.await(Long.MAX_VALUE, checkCancelled);
            return errand.result();
        }
    }

    /** Returns whether the work has ended in time. The action runs every few milliseconds meanwhile. */
    boolean await(long nanos, Runnable meanwhile) {
        long start = System.nanoTime();
        while (!outcome.isDone() && System.nanoTime() - start < nanos) {
            meanwhile.run();
            LockSupport.parkNanos(POLL_NANOS);
        }
        return outcome.isDone();
    }

    T result() {
        try {
            return outcome.join();
        } catch (CompletionException failure) {
            throw SqlError.from(Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Ends the connections that the work has opened, and with them the work. */
    @Override
    public void close() {
        publisher.close();
        ServiceThread.join(thread);
    }
}
