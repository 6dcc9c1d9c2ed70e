package io.skein.exec.runtime.exchange;

import io.skein.core.memory.BlockBuffer;
import io.skein.core.memory.MemoryAccount;
import java.util.Objects;
import org.agrona.concurrent.AtomicBuffer;

/**
 * A queue of frames from one producer to one consumer. The frames lie in one off-heap Agrona buffer, and the cursors in
 * another. Agrona's own ring is not used, since it publishes its cursor for every message.
 *
 * <p>Each end keeps its own cursor and a copy of the other's. It publishes its own once it has advanced far enough, and
 * before it waits; it reads the other's only when the copy says that it cannot go on. An end that has to wait first says
 * so and then looks once more, while the other publishes first and then looks for a waiter. All four accesses are
 * volatile, so at least one of the two sees the other, and no wake-up is lost.
 */
public final class Ring {
    /** How far a cursor advances before it is published. */
    public static final int PUBLICATION_BYTES = 4 << 10;

    /** There is no room, or no frame, and the end will be woken when there is. */
    public static final int WAIT = -1;

    /** The producer has detached, and all its frames have been read. */
    public static final int ENDED = -2;

    private static final int LARGEST_CAPACITY = 1 << 30;
    private static final int HEADER_BYTES = Long.BYTES;
    /** A header that stands for the unused end of the buffer. */
    private static final int WRAP = -1;

    // The shared words lie two cache lines apart, since processors fetch lines in pairs.
    private static final int SPACING = 128;
    private static final int PRODUCED = SPACING;
    private static final int DETACHED = PRODUCED + Long.BYTES;
    private static final int CONSUMED = 2 * SPACING;
    private static final int CONSUMER_WAITS = 3 * SPACING;
    private static final int PRODUCER_AWAITS = 4 * SPACING;
    private static final int SHARED_BYTES = 5 * SPACING;

    private final BlockBuffer frames;
    private final AtomicBuffer shared;
    private final int capacity;
    private final int publicationBytes;
    private final Producer producer;
    private final Consumer consumer;

    /** A ring of about so many bytes, which lasts until the account is cleared. */
    public Ring(MemoryAccount memory, long bytes, int publicationBytes, Runnable wakeProducer, Runnable wakeConsumer) {
        this.capacity = (int) Math.min(bytes, LARGEST_CAPACITY) & -(4 * HEADER_BYTES);
        this.publicationBytes = Math.min(publicationBytes, capacity / 4);
        this.frames = memory.allocate(capacity).buffer();
        this.shared = memory.allocate(SHARED_BYTES).buffer();
        shared.setMemory(0, SHARED_BYTES, (byte) 0);
        this.producer = new Producer(wakeConsumer);
        this.consumer = new Consumer(wakeProducer);
    }

    public Producer producer() {
        return producer;
    }

    public Consumer consumer() {
        return consumer;
    }

    /** The buffer in which the ends find their frames. */
    public BlockBuffer frames() {
        return frames;
    }

    /** The longest frame: a quarter of the ring, so that both ends can be at work in it at once. */
    public int maxFrameBytes() {
        return capacity / 4 - HEADER_BYTES;
    }

    /** Keeps the fields of one end off the cache lines of whatever lies before it on the heap, such as the other. */
    @SuppressWarnings("unused")
    private abstract static class Padding {
        private int gap;
        private long gap0, gap1, gap2, gap3, gap4, gap5, gap6, gap7;
        private long gap8, gap9, gap10, gap11, gap12, gap13, gap14, gap15;
    }

    /** What both ends have. Cursors count bytes since the start, and never wrap. */
    public abstract class End extends Padding {
        final Runnable wakeOther;
        long cursor;
        long published;
        long otherCursor;
        long lapStart;
        int frameBytes;
        long publications;
        long waits;

        End(Runnable wakeOther) {
            this.wakeOther = wakeOther;
        }

        /** Lets the other end see all that this has done. */
        public abstract void publish();

        /** Is done with the frame that it was last given. */
        public final void advance() {
            cursor += frameBytes;
            if (index() == capacity) {
                lapStart = cursor;
            }
            if (cursor - published >= publicationBytes) {
                publish();
            }
        }

        public final long bytes() {
            return cursor;
        }

        public final long publications() {
            return publications;
        }

        public final long waits() {
            return waits;
        }

        final boolean publishAt(int word) {
            if (cursor == published) {
                return false;
            }
            published = cursor;
            publications++;
            shared.putLongVolatile(word, cursor);
            return true;
        }

        /** It is computed because a field would cost a store for each frame, and stores wait for the other core's cache. */
        final int index() {
            return (int) (cursor - lapStart);
        }

        final void wrap() {
            lapStart += capacity;
            cursor = lapStart;
        }
    }

    /** The end that writes. */
    public final class Producer extends End {
        private Producer(Runnable wakeConsumer) {
            super(wakeConsumer);
        }

        /** The offset of room for a frame, to be written before {@link #advance}; or {@link #WAIT}. */
        public int claim(int length) {
            Objects.checkIndex(length, maxFrameBytes() + 1);
            int bytes = HEADER_BYTES + ((length + HEADER_BYTES - 1) & -HEADER_BYTES);
            if (frameBytes != bytes) {
                frameBytes = bytes;
            }
            int unused = index() + frameBytes > capacity ? capacity - index() : 0;
            long needed = cursor + unused + frameBytes - capacity;
            if (otherCursor < needed && !awaitConsumer(needed)) {
                return WAIT;
            }
            if (unused > 0) {
                frames.putInt(index(), WRAP);
                wrap();
            }
            frames.putInt(index(), frameBytes);
            return index() + HEADER_BYTES;
        }

        @Override
        public void publish() {
            if (publishAt(PRODUCED)) {
                wakeWaitingConsumer();
            }
        }

        /** Says that all frames have been written. A producer that fails must not call it. */
        public void detach() {
            publishAt(PRODUCED);
            shared.putIntVolatile(DETACHED, 1);
            wakeWaitingConsumer();
        }

        private void wakeWaitingConsumer() {
            if (shared.getIntVolatile(CONSUMER_WAITS) != 0) {
                shared.putIntVolatile(CONSUMER_WAITS, 0);
                wakeOther.run();
            }
        }

        private boolean awaitConsumer(long needed) {
            otherCursor = shared.getLongVolatile(CONSUMED);
            if (otherCursor >= needed) {
                return true;
            }
            // Publish before yielding: the consumer may be waiting for exactly these bytes.
            publish();
            // A wake-up costs the consumer a system call, so ask for one only when half the ring is free.
            long awaited = Math.max(needed, cursor - capacity / 2);
            if (shared.getLongVolatile(PRODUCER_AWAITS) != awaited) {
                shared.putLongVolatile(PRODUCER_AWAITS, awaited);
                waits++;
            }
            otherCursor = shared.getLongVolatile(CONSUMED);
            return otherCursor >= needed;
        }
    }

    /** The end that reads. */
    public final class Consumer extends End {
        private Consumer(Runnable wakeProducer) {
            super(wakeProducer);
        }

        /** The offset of the next frame, to be read before {@link #advance}; or {@link #WAIT}; or {@link #ENDED}. */
        public int poll() {
            if (cursor == otherCursor) {
                int obstacle = awaitProducer();
                if (cursor == otherCursor) {
                    return obstacle;
                }
            }
            frameBytes = frames.getInt(index());
            if (frameBytes == WRAP) {
                wrap();
                frameBytes = frames.getInt(index());
            }
            return index() + HEADER_BYTES;
        }

        @Override
        public void publish() {
            if (publishAt(CONSUMED)) {
                long awaited = shared.getLongVolatile(PRODUCER_AWAITS);
                if (awaited != 0 && awaited <= cursor && shared.compareAndSetLong(PRODUCER_AWAITS, awaited, 0)) {
                    wakeOther.run();
                }
            }
        }

        /** Refreshes the copy of the producer's cursor, and says what it means if that has not moved. */
        private int awaitProducer() {
            otherCursor = shared.getLongVolatile(PRODUCED);
            if (cursor != otherCursor) {
                return WAIT;
            }
            publish();
            if (shared.getIntVolatile(CONSUMER_WAITS) == 0) {
                shared.putIntVolatile(CONSUMER_WAITS, 1);
                waits++;
            }
            // The flag is read first: the cursor that is read after it is then the last.
            boolean detached = shared.getIntVolatile(DETACHED) != 0;
            otherCursor = shared.getLongVolatile(PRODUCED);
            return detached ? ENDED : WAIT;
        }
    }
}
