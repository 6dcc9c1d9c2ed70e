package io.skein.exec.runtime.exchange;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.BatchCodec;
import java.util.List;
import java.util.Queue;
import java.util.function.ObjLongConsumer;
import org.jctools.queues.atomic.SpscLinkedAtomicQueue;

/**
 * Carries batches over a ring, as frames of columns. A batch too large for a frame is cut into several. Dictionaries,
 * which never change, and single rows too large for a frame go by handle, through queues beside the ring.
 */
public final class BatchChannel {
    /** In place of a frame's number of rows. */
    private static final int LARGE_ROW = -1;

    private final List<SqlType> types;
    private final Ring ring;
    private final BatchCodec codec = new BatchCodec(new SpscLinkedAtomicQueue<>());
    private final Queue<Batch> largeRows = new SpscLinkedAtomicQueue<>();
    private final Batch received;

    public BatchChannel(List<SqlType> types, Ring ring) {
        this.types = types;
        this.ring = ring;
        this.received = Batch.of(types);
    }

    /** A channel whose ring has the wanted size, or less if it would take more than its share of the account's limit. */
    public static BatchChannel open(
            List<SqlType> types,
            MemoryAccount memory,
            long bytes,
            int rings,
            Runnable wakeSender,
            Runnable wakeReceiver) {
        long share = Long.highestOneBit(Math.max(1 << 10, memory.limit() / 8 / rings));
        return new BatchChannel(
                types, new Ring(memory, Math.min(bytes, share), Ring.PUBLICATION_BYTES, wakeSender, wakeReceiver));
    }

    /** Sends a range of rows and returns how far it got. If that is not to the end, the sender will be woken. */
    public int send(Batch batch, int from, int to) {
        int next = from;
        while (next < to) {
            int sent = sendFrame(batch, next, to - next);
            if (sent == 0) {
                break;
            }
            next += sent;
        }
        return next;
    }

    /** Lets the receiver see all that has been sent. The sender calls it before it yields. */
    public void flush() {
        ring.producer().publish();
    }

    /** Says that all rows have been sent. */
    public void finish() {
        ring.producer().detach();
    }

    /** The next rows, valid until the next call; or {@link Batch#PENDING}; or {@link Batch#END}. */
    public Batch receive() {
        int offset = ring.consumer().poll();
        if (offset < 0) {
            return offset == Ring.ENDED ? Batch.END : Batch.PENDING;
        }
        Batch batch = received;
        if (ring.frames().getInt(offset) == LARGE_ROW) {
            batch = largeRows.remove();
        } else {
            codec.read(ring.frames(), offset, received);
        }
        ring.consumer().advance();
        return batch;
    }

    /** Hands over its figures for EXPLAIN ANALYZE, once neither end is in use any more. */
    public void report(ObjLongConsumer<String> figures) {
        figures.accept("Ring Bytes", ring.producer().bytes());
        figures.accept(
                "Cursor Publications",
                ring.producer().publications() + ring.consumer().publications());
        figures.accept("Producer Waits", ring.producer().waits());
        figures.accept("Consumer Waits", ring.consumer().waits());
    }

    private int sendFrame(Batch batch, int from, int available) {
        int limit = ring.maxFrameBytes();
        int count = available;
        long size = codec.size(batch, from, count);
        while (size > limit && count > 1) {
            count = (int) ((count - 1) / (size / limit + 1)) + 1;
            size = codec.size(batch, from, count);
        }
        // A large row takes a whole frame's room, which bounds how many of them are under way.
        int offset = ring.producer().claim((int) Math.min(size, limit));
        if (offset == Ring.WAIT) {
            return 0;
        }
        if (size > limit) {
            Batch copy = Batch.of(types);
            copy.append(batch, from, count);
            largeRows.add(copy);
            ring.frames().putInt(offset, LARGE_ROW);
        } else {
            codec.write(batch, from, count, ring.frames(), offset);
        }
        ring.producer().advance();
        return count;
    }
}
