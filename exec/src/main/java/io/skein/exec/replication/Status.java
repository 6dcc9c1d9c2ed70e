package io.skein.exec.replication;

import io.skein.core.catalog.Subscription;
import io.skein.core.type.value.Calendar;
import io.skein.exec.replication.apply.ApplyCounts;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.drift.Drift;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a subscription fares. It outlives connections, but not the process. Times are {@code timestamptz} values. */
final class Status {
    private static final System.Logger LOG = System.getLogger(Status.class.getName());
    private static final long POLL_NANOS = 5_000_000;
    private static final int KEPT_EVENTS = 1000;

    final ApplyCounts counts = new ApplyCounts();
    final LongAdder rowsCopied = new LongAdder();

    /** The furthest position that the publisher has mentioned. */
    volatile long received;

    volatile @Nullable Long lastMessageTime;
    volatile @Nullable Long lastCommitTime;

    /** The time on the publisher that the tables are known to reflect. */
    volatile @Nullable Long completeAsOf;

    /** Whether the publisher's last word was that it has nothing to send, and all before that is applied. */
    volatile boolean caughtUp;

    /** The temporary slot that the present connection holds. */
    volatile @Nullable String temporarySlot;

    volatile List<String> warnings = List.of();

    /** Not a condition, which a full heap can leave with a waiter that never wakes. */
    private final Set<Thread> waiting = new CopyOnWriteArraySet<>();

    private volatile State state = State.DISABLED;
    private volatile @Nullable Trouble trouble;
    private volatile long confirmed;
    private volatile List<Followed> history = List.of();

    /** The failure that was logged last, until the subscription streams again. */
    private volatile @Nullable String logged;

    /** The subscription as the log names it. */
    private volatile String subject = "";

    enum State {
        DISABLED,
        CONNECTING,
        COPYING,
        STREAMING,
        RECONNECTING,
        /** By something that has to be mended, here or on the publisher. */
        STOPPED
    }

    /** The last error, and when it happened. */
    record Trouble(ApplyFailure failure, long time) {}

    /** A change on the publisher, and when it was followed here. */
    record Followed(Drift.Event event, long time) {}

    static long now() {
        return (System.currentTimeMillis() - TimeUnit.SECONDS.toMillis(Calendar.EPOCH_SECOND)) * 1000;
    }

    State state() {
        return state;
    }

    @Nullable
    Trouble trouble() {
        return trouble;
    }

    /** Every commit before this position is applied. It runs ahead of the stored one over what is not published. */
    long confirmed() {
        return confirmed;
    }

    /** The latest changes that were followed, the oldest first. */
    List<Followed> history() {
        return history;
    }

    void describe(Subscription subscription) {
        subject = subscription.toString();
    }

    /** Notes what a switch has done, once it has committed. Only the subscription's own thread may call it. */
    void record(List<Drift.Event> events) {
        long time = now();
        history = Stream.concat(history.stream(), events.stream().map(event -> new Followed(event, time)))
                .skip(Math.max(history.size() + events.size() - KEPT_EVENTS, 0))
                .toList();
    }

    synchronized void enter(State next) {
        if (next == State.STREAMING) {
            logged = null;
        }
        state = next;
        caughtUp = false;
        announce();
    }

    /** Returns whether it was stopped. Any thread may call it. */
    synchronized boolean leaveStopped() {
        boolean stopped = state == State.STOPPED;
        if (stopped) {
            enter(State.RECONNECTING);
        }
        return stopped;
    }

    /** A failure that comes again at each retry is logged only the first time. */
    void fail(State next, ApplyFailure failure) {
        String message = subject
                + (next == State.STOPPED ? " has stopped: " : " will try again: ")
                + failure.error().message();
        // The numbers in a message, such as the one in a temporary slot's name, differ from one retry to the next.
        String gist = message.replaceAll("\\d+", "");
        if (!gist.equals(logged)) {
            logged = gist;
            LOG.log(System.Logger.Level.WARNING, message);
        }
        trouble = new Trouble(failure, now());
        enter(next);
    }

    void confirm(long position) {
        confirmed = position;
        announce();
    }

    /** Waits for a condition on this status, and polls an action that throws to end the wait. */
    void await(BooleanSupplier condition, Runnable checkCancelled) {
        waiting.add(Thread.currentThread());
        try {
            while (!condition.getAsBoolean()) {
                checkCancelled.run();
                LockSupport.parkNanos(this, POLL_NANOS);
            }
        } finally {
            waiting.remove(Thread.currentThread());
        }
    }

    /** Makes those who wait look again. */
    void announce() {
        waiting.forEach(LockSupport::unpark);
    }
}
