package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Lsn;
import io.skein.core.error.SqlState;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyDual;

/**
 * The frames of a started slot, and the status updates that answer them. It stands on pgjdbc's COPY, because pgjdbc's own
 * replication stream hides keepalives and never notices a publisher that has fallen silent.
 */
public final class ChangeStream {
    /** Where the {@code pgoutput} message begins in a frame that has one. */
    public static final int MESSAGE_START = 25;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final int STATUS_BYTES = 34;
    private static final int STREAM_COMMIT_POSITION = 6;

    private final Link link;
    private final CopyDual copy;
    private final long silenceMillis;

    ChangeStream(Link link, CopyDual copy, long silenceMillis) {
        this.link = link;
        this.copy = copy;
        this.silenceMillis = silenceMillis;
    }

    public static boolean isKeepalive(byte[] frame) {
        return frame[0] == 'k';
    }

    /** Of a keepalive: every commit before it has been sent. Of a message: where it stands in the log, if anywhere. */
    public static long position(byte[] frame) {
        return (long) LONGS.get(frame, 1);
    }

    /** When a keepalive was sent, as a {@code timestamptz}. */
    public static long sendTime(byte[] keepalive) {
        return (long) LONGS.get(keepalive, 1 + Long.BYTES);
    }

    /** In a physical stream: how far the publisher's log goes. */
    public static long logEnd(byte[] frame) {
        return (long) LONGS.get(frame, isKeepalive(frame) ? 1 : 1 + Long.BYTES);
    }

    public static boolean asksForStatus(byte[] frame) {
        return isKeepalive(frame) && frame[1 + 2 * Long.BYTES] != 0;
    }

    /** The position of the commit that a message begins or that ends a streamed transaction, or else {@link Lsn#NONE}. */
    public static long commitPosition(byte[] frame) {
        return switch (isKeepalive(frame) ? 0 : frame[MESSAGE_START]) {
            case 'B' -> (long) LONGS.get(frame, MESSAGE_START + 1);
            case 'c' -> (long) LONGS.get(frame, MESSAGE_START + STREAM_COMMIT_POSITION);
            default -> Lsn.NONE;
        };
    }

    /** The time of the commit whose position a frame has, as a {@code timestamptz}. */
    public static long commitTime(byte[] frame) {
        int offset = frame[MESSAGE_START] == 'B' ? 1 + Long.BYTES : STREAM_COMMIT_POSITION + 2 * Long.BYTES;
        return (long) LONGS.get(frame, MESSAGE_START + offset);
    }

    public static boolean endsTransaction(byte[] frame) {
        return frame[MESSAGE_START] == 'C' || frame[MESSAGE_START] == 'c';
    }

    /** Whether a frame opens a block of the changes of a transaction that has not committed yet. */
    public static boolean startsBlock(byte[] frame) {
        return frame[MESSAGE_START] == 'S';
    }

    public static boolean endsBlock(byte[] frame) {
        return frame[MESSAGE_START] == 'E';
    }

    /** Whether all that has arrived has been read, but for the few kilobytes that pgjdbc buffers. */
    public boolean isSocketEmpty() {
        return link.isSocketEmpty();
    }

    /** How long either end may be silent before the other gives up: the publisher's {@code wal_sender_timeout}. */
    public long silenceMillis() {
        return silenceMillis;
    }

    /** The next frame, or null if none comes within a millisecond. */
    public byte @Nullable [] poll() {
        try {
            byte[] frame = copy.readFromCopy(false);
            if (frame == null && !copy.isActive()) {
                throw SqlState.CONNECTION_BROKEN.error("the publisher has ended the stream");
            }
            return frame;
        } catch (SQLException failure) {
            throw PublisherErrors.of(failure, "read changes");
        }
    }

    /** Reports that every commit before a position is durable and visible, so that the publisher may forget it. */
    public void confirm(long position, long now, boolean askForKeepalive) {
        ByteBuffer status = ByteBuffer.allocate(STATUS_BYTES).put((byte) 'r');
        status.putLong(position)
                .putLong(position)
                .putLong(position)
                .putLong(now)
                .put((byte) (askForKeepalive ? 1 : 0));
        Link.attempt("confirm a position", () -> {
            copy.writeToCopy(status.array(), 0, STATUS_BYTES);
            copy.flushCopy();
            return this;
        });
    }
}
