package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlError;
import io.skein.exec.replication.apply.Applier;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.ChangeStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves messages from the publisher to the apply workers, and tells the publisher what has become durable. */
final class StreamReader implements AutoCloseable {
    /**
     * A publisher whose reader keeps up spends much of its time waking it, message by message. So after this many the
     * reader rests once the socket is empty, and the messages that follow gather there, to be taken in one gulp.
     */
    private static final int GULP_MESSAGES = 4096;

    /** The rest comes sooner within a block of a streamed transaction, whose changes nobody can see yet. */
    private static final int BLOCK_GULP_MESSAGES = 256;

    private static final int MESSAGES_PER_SOCKET_CHECK = 64;
    private static final long GULP_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
    private static final int MESSAGES_PER_REPORT = 256;

    /** A commit that follows another sooner than this travels with those after it. */
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** After so many empty polls in a row, of a millisecond each, the reader naps between them. */
    private static final int POLLS_BEFORE_NAPS = 200;

    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** A stream that has been heard for so long has got over the failure before it. */
    private static final long HEALTHY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final ChangeStream stream;
    private final Pulse pulse;
    private final Status status;
    private final @Nullable Bookmark bookmark;
    private final Runnable requireOpen;
    private final Applier applier;
    private final long startedAt = System.nanoTime();
    private long lastFlush = startedAt;

    /** The last keepalive, unless a message has come since. */
    private byte @Nullable [] lastWord;

    private long sent;
    private long received;
    private long gulp;
    private int emptyPolls;
    private boolean inBlock;
    private boolean heard;
    private boolean healthy;

    /**
     * The applier is made with what it must call while it keeps the reader waiting.
     *
     * @param bookmark null in a switch, which has nothing to show or confirm before its commit
     */
    StreamReader(
            ChangeStream stream,
            Status status,
            @Nullable Bookmark bookmark,
            Runnable requireOpen,
            Function<Runnable, Applier> appliers) {
        this.stream = stream;
        this.pulse = new Pulse(stream);
        this.status = status;
        this.bookmark = bookmark;
        this.requireOpen = requireOpen;
        this.applier = appliers.apply(this::keepAlive);
    }

    /** Applies transactions until the condition holds. */
    void readUntil(BooleanSupplier condition) {
        blamingChanges(() -> read(Long.MAX_VALUE, condition));
    }

    /** Applies the transactions that commit before a position, and none of the others. */
    void readUntil(long position) {
        blamingChanges(() -> {
            read(position, () -> sent >= position);
            for (flush(); !applier.isIdle(); flush()) {
                LockSupport.parkNanos(FLUSH_NANOS);
            }
        });
    }

    Applier applier() {
        return applier;
    }

    /** Whether the stream has gone without a failure for long enough that one before it is over. */
    boolean isHealthy() {
        return healthy;
    }

    @Override
    public void close() {
        applier.close();
    }

    /** Throws an {@link Obstacle} if it was applying that failed. That is known only once the installer has ended. */
    private void blamingChanges(Runnable reading) {
        try {
            reading.run();
        } catch (SqlError error) {
            applier.close();
            ApplyFailure failure = applier.failure();
            throw failure == null ? error : new Obstacle(failure);
        }
    }

    private void read(long limit, BooleanSupplier isDone) {
        while (!isDone.getAsBoolean()) {
            byte[] frame = pulse.poll();
            if (frame == null) {
                idle();
            } else if (ChangeStream.isKeepalive(frame)) {
                hearKeepalive(frame);
            } else if (ChangeStream.commitPosition(frame) < limit) {
                pass(frame);
            } else {
                return;
            }
        }
    }

    /** Confirms what has become durable, and sends a heartbeat if one is due. Throws if the reader is to stop. */
    private void keepAlive() {
        report(false);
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
        inBlock = ChangeStream.startsBlock(frame) || (inBlock && !ChangeStream.endsBlock(frame));
        gulp++;
        if (isRestDue()) {
            gulp = 0;
            flush();
            LockSupport.parkNanos(GULP_REST_NANOS);
        } else if (ChangeStream.endsTransaction(frame) && System.nanoTime() - lastFlush > FLUSH_NANOS) {
            flush();
        } else if (gulp % MESSAGES_PER_REPORT == 0) {
            keepAlive();
        }
    }

    private boolean isRestDue() {
        return gulp >= (inBlock ? BLOCK_GULP_MESSAGES : GULP_MESSAGES)
                && gulp % MESSAGES_PER_SOCKET_CHECK == 0
                && stream.isSocketEmpty();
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
        if (heard) {
            heard = false;
            healthy |= bookmark != null && System.nanoTime() - startedAt > HEALTHY_NANOS;
            status.lastMessageTime = Status.now();
            status.received = received;
        }
        pulse.answer(bookmark == null ? Lsn.NONE : showProgress(bookmark, idle, asked), asked);
    }

    /** Returns the position that may be confirmed. */
    private long showProgress(Bookmark mark, boolean idle, boolean asked) {
        if (idle && lastWord != null) {
            status.completeAsOf = ChangeStream.sendTime(lastWord);
            status.caughtUp = true;
        }
        // With nothing in flight, the log that the publisher has passed over holds nothing of ours.
        long passed = idle ? sent : Lsn.NONE;
        long applied = applier.position();
        if (Math.max(applied, passed) > status.confirmed()) {
            status.confirm(Math.max(applied, passed));
        }
        return mark.advance(applied, passed, asked);
    }
}
