package io.skein.exec.replication;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.publisher.ChangeStream;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a stream alive while it is read: it sends heartbeats, and notices a publisher that has fallen silent. */
final class Pulse {
    /** A poll cannot tell a closed socket from a quiet one, so it takes a write to notice that the publisher has gone. */
    private static final long LONGEST_HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /**
     * A slot decodes by the catalog as it was at each change. So errors of these classes, such as a publication that was missing
     * or a row filter that divided by zero, come again however the publisher is mended.
     */
    private static final Set<String> LASTING_ERRORS = Set.of("0A", "22", "42");

    private final ChangeStream stream;
    private final long silenceNanos;
    private final long heartbeatNanos;
    private long lastHeard = System.nanoTime();
    private long lastHeartbeat = lastHeard;
    private long confirmed;
    private boolean heard;

    Pulse(ChangeStream stream) {
        this.stream = stream;
        this.silenceNanos = TimeUnit.MILLISECONDS.toNanos(stream.silenceMillis());
        this.heartbeatNanos = Math.min(LONGEST_HEARTBEAT_NANOS, silenceNanos / 4);
    }

    /** The next frame, or null if none comes within a millisecond. */
    byte @Nullable [] poll() {
        byte[] frame;
        try {
            frame = stream.poll();
        } catch (SqlError error) {
            throw LASTING_ERRORS.contains(error.state().errorClass()) ? new Gap(error.message()) : error;
        }
        if (frame != null) {
            heard = true;
        } else if (heard) {
            heard = false;
            lastHeard = System.nanoTime();
        } else if (System.nanoTime() - lastHeard > silenceNanos) {
            throw SqlState.CONNECTION_BROKEN.error("the publisher has been silent for %d ms", stream.silenceMillis());
        }
        return frame;
    }

    /** Confirms a position if it is new, if the publisher has asked, or if a heartbeat is due. */
    void answer(long position, boolean asked) {
        long now = System.nanoTime();
        boolean heartbeat = now - lastHeartbeat >= heartbeatNanos;
        if (position > confirmed || heartbeat || asked) {
            confirmed = Math.max(confirmed, position);
            lastHeartbeat = heartbeat ? now : lastHeartbeat;
            stream.confirm(confirmed, Status.now(), heartbeat);
        }
    }
}
