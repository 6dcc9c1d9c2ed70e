package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.apply.Applier;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.ChangeStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves messages from the publisher to the apply workers, and tells the publisher what has become durable. */
final class StreamReader implements AutoCloseable {
    /**
     * A publisher whose reader keeps up spends much of its time waking it, message by message. A rest after so many lets
     * those that follow gather in the socket, to be taken in one gulp.
     */
    private static final int GULP_MESSAGES = 4096;

    private static final long GULP_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
    private static final int MESSAGES_PER_REPORT = 256;

    /** A commit that follows another sooner than this travels with those after it. */
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** After so many empty polls in a row, of a millisecond each, the reader naps between them. */
    private static final int POLLS_BEFORE_NAPS = 200;

    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** A poll cannot tell a closed socket from a quiet one, so it takes a write to notice that the publisher has gone. */
    private static final long LONGEST_HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final ChangeStream stream;
    private final Status status;
    private final Runnable requireOpen;
    private final Applier applier;
    private final long silenceNanos;
    private final long heartbeatNanos;
    private final long startedAt = System.nanoTime();
    private long lastHeard = startedAt;
    private long lastHeartbeat = startedAt;
    private long lastFlush = startedAt;
    private long limit = Lsn.NONE;
    private byte @Nullable [] withheld;

    /** The last keepalive, unless a message has come since. */
    private byte @Nullable [] lastWord;

    private long sent;
    private long received;
    private long confirmed;
    private int gulp;
    private int emptyPolls;
    private boolean heard;
    private boolean healthy;

    /** The applier is made with what it must call while it keeps the reader waiting. */
    StreamReader(ChangeStream stream, Status status, Runnable requireOpen, Function<Runnable, Applier> appliers) {
        this.stream = stream;
        this.status = status;
        this.requireOpen = requireOpen;
        this.silenceNanos = TimeUnit.MILLISECONDS.toNanos(stream.silenceMillis());
        this.heartbeatNanos = Math.min(LONGEST_HEARTBEAT_NANOS, silenceNanos / 4);
        this.applier = appliers.apply(this::keepAlive);
    }

    /** Applies the transactions that commit before a position, and none of the others. Returns when they are durable. */
    void readUntil(long position) {
        limit = position;
        while (sent < limit) {
            byte[] frame = withheld == null ? stream.poll() : withheld;
            withheld = null;
            if (frame == null) {
                idle();
            } else if (ChangeStream.isKeepalive(frame)) {
                hearKeepalive(frame);
            } else if (ChangeStream.commitPosition(frame) < limit) {
                pass(frame);
            } else {
                withheld = frame;
                break;
            }
        }
        for (flush(); !applier.isIdle(); flush()) {
            LockSupport.parkNanos(NAP_NANOS);
        }
        keepAlive();
    }

    /** Confirms what has become durable, and sends a heartbeat if one is due. Throws if the reader is to stop. */
    void keepAlive() {
        report(false);
    }

    /** Whether the stream has gone without a failure for long enough that one before it is over. */
    boolean isHealthy() {
        return healthy;
    }

    @Override
    public void close() {
        applier.close();
    }

    private void pass(byte[] frame) {
        if (lastWord != null) {
            lastWord = null;
            status.caughtUp = false;
        }
        heard = true;
        emptyPolls = 0;
        received = Math.max(received, ChangeStream.position(frame));
        applier.accept(frame, ChangeStream.MESSAGE_START, frame.length - ChangeStream.MESSAGE_START);
        if (++gulp == GULP_MESSAGES) {
            gulp = 0;
            flush();
            LockSupport.parkNanos(GULP_REST_NANOS);
        } else if (ChangeStream.endsTransaction(frame) && System.nanoTime() - lastFlush > FLUSH_NANOS) {
            flush();
        } else if (gulp % MESSAGES_PER_REPORT == 0) {
            keepAlive();
        }
    }

    private void hearKeepalive(byte[] frame) {
        heard = true;
        lastWord = frame;
        sent = Math.max(sent, ChangeStream.position(frame));
        received = Math.max(received, sent);
        applier.flush();
        report(ChangeStream.asksForStatus(frame));
    }

    private void idle() {
        gulp = 0;
        flush();
        if (System.nanoTime() - lastHeard > silenceNanos) {
            throw SqlState.CONNECTION_BROKEN.error("the publisher has been silent for %d ms", stream.silenceMillis());
        }
        if (emptyPolls < POLLS_BEFORE_NAPS) {
            emptyPolls++;
        } else {
            LockSupport.parkNanos(NAP_NANOS);
        }
    }

    private void flush() {
        applier.flush();
        lastFlush = System.nanoTime();
        keepAlive();
    }

    private void report(boolean asked) {
        requireOpen.run();
        // Asked before the failure is, since workers that have given up have nothing left to do either.
        boolean idle = applier.isIdle();
        ApplyFailure failure = applier.failure();
        if (failure != null) {
            throw failure.error();
        }
        long now = System.nanoTime();
        noteProgress(idle, now);
        // With nothing in flight, the log that has been passed over holds nothing of ours, and the publisher may drop
        // it.
        long durable = Math.max(applier.position(), idle ? Math.min(sent, limit) : Lsn.NONE);
        boolean heartbeat = now - lastHeartbeat >= heartbeatNanos;
        if (durable > confirmed || heartbeat || asked) {
            confirmed = Math.max(confirmed, durable);
            lastHeartbeat = heartbeat ? now : lastHeartbeat;
            // A new connection starts from the stored position, which may be behind what has been shown.
            status.confirm(Math.max(confirmed, status.confirmed()));
            stream.confirm(confirmed, Status.now(), heartbeat);
        }
    }

    private void noteProgress(boolean idle, long now) {
        if (heard) {
            heard = false;
            lastHeard = now;
            status.lastMessageTime = Status.now();
            status.received = received;
        }
        if (idle && lastWord != null) {
            status.completeAsOf = ChangeStream.sendTime(lastWord);
            status.caughtUp = true;
        }
        if (!healthy && lastHeard - startedAt > heartbeatNanos) {
            healthy = true;
        }
    }
}
