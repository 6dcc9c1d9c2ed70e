package io.skein.exec.replication.apply;

import io.skein.core.memory.BlockBuffer;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.exec.replication.pgoutput.Message;
import io.skein.exec.runtime.exchange.Ring;
import java.util.Queue;
import org.jctools.queues.atomic.SpscLinkedAtomicQueue;

/**
 * Carries messages from the reader to one worker, each with the number of its table's description. A long message takes
 * several frames of the ring. The change set that the following messages belong to goes by handle.
 */
final class Inbox {
    static final int NO_TABLE = -1;

    private static final int LENGTH = 0;
    private static final int TABLE = 4;
    private static final int BODY = 8;
    private static final int PUBLICATION_BYTES = 16 << 10;

    private final MemoryAccount memory;
    private final Runnable awaitRoom;
    private final BlockBuffer frames;
    private final Ring.Producer producer;
    private final Ring.Consumer consumer;
    private final int mostBodyBytes;
    private final Queue<ChangeSet> handles = new SpscLinkedAtomicQueue<>();

    /** A message as the worker has it, while it arrives and until the next. */
    static final class Delivery {
        private static final int USUAL_BYTES = 8 << 10;

        private byte[] bytes = new byte[USUAL_BYTES];
        private int length;
        private int table;
        private int received;

        boolean endsParcel() {
            return length == 0;
        }

        Message open(Message message) {
            return message.open(bytes, 0, length);
        }

        int table() {
            return table;
        }

        private void expect(int messageBytes, int tableNumber) {
            length = messageBytes;
            table = tableNumber;
            int needed = messageBytes + BytesVector.SLACK;
            // One huge value must not stay on the heap for as long as the worker lives.
            if (needed > bytes.length || bytes.length > BytesVector.BATCH_BYTES) {
                bytes = new byte[Math.max(needed, USUAL_BYTES)];
            }
        }
    }

    Inbox(MemoryAccount parent, long bytes, Runnable awaitRoom, Runnable wakeReader, Runnable wakeWorker) {
        this.memory = parent.child(Long.MAX_VALUE);
        this.awaitRoom = awaitRoom;
        Ring ring = new Ring(memory, bytes, PUBLICATION_BYTES, wakeReader, wakeWorker);
        this.frames = ring.frames();
        this.producer = ring.producer();
        this.consumer = ring.consumer();
        this.mostBodyBytes = ring.maxFrameBytes() - BODY;
    }

    /** Precedes a message that opens a parcel, or that concerns a streamed transaction from outside its blocks. */
    void hand(ChangeSet changes) {
        handles.add(changes);
    }

    void send(Message message, int table) {
        for (int sent = 0; sent < message.length(); sent += mostBodyBytes) {
            int bytes = Math.min(mostBodyBytes, message.length() - sent);
            frames.putBytes(claim(bytes, message.length(), table), message.data(), message.start() + sent, bytes);
            producer.advance();
        }
    }

    void endParcel() {
        claim(0, 0, NO_TABLE);
        producer.advance();
    }

    void publish() {
        producer.publish();
    }

    /** Completes the delivery of the next message, or returns false and has the worker woken when there is more. */
    boolean receive(Delivery delivery) {
        do {
            int frame = consumer.poll();
            if (frame < 0) {
                return false;
            }
            if (delivery.received == 0) {
                delivery.expect(frames.getInt(frame + LENGTH), frames.getInt(frame + TABLE));
            }
            int bytes = Math.min(mostBodyBytes, delivery.length - delivery.received);
            frames.getBytes(frame + BODY, delivery.bytes, delivery.received, bytes);
            delivery.received += bytes;
            consumer.advance();
        } while (delivery.received < delivery.length);
        delivery.received = 0;
        return true;
    }

    ChangeSet takeHandle() {
        return handles.remove();
    }

    /** The worker must have ended. */
    void free() {
        memory.clear();
    }

    /** Returns where the frame's body goes. */
    private int claim(int bodyBytes, int length, int table) {
        int frame = producer.claim(BODY + bodyBytes);
        while (frame == Ring.WAIT) {
            awaitRoom.run();
            frame = producer.claim(BODY + bodyBytes);
        }
        frames.putInt(frame + LENGTH, length);
        frames.putInt(frame + TABLE, table);
        return frame + BODY;
    }
}
