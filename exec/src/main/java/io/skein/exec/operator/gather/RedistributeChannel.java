package io.skein.exec.operator.gather;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.exchange.BatchChannel;
import org.jspecify.annotations.Nullable;

/** The way from one participant of a Redistribute to another: a ring, and a spool for what finds the ring full. */
public final class RedistributeChannel {
    private final BatchChannel channel;
    private final BatchSpool overflow;
    private BatchSpool.@Nullable Reader overflowReader;

    public RedistributeChannel(BatchChannel channel, BatchSpool overflow) {
        this.channel = channel;
        this.overflow = overflow;
    }

    /** Never waits, since the receiver may be waiting to send rows the other way. */
    public void send(Batch batch, int from, int to) {
        int sent = channel.send(batch, from, to);
        overflow.append(batch, sent, to - sent);
    }

    void flush() {
        channel.flush();
    }

    public void finish() {
        channel.finish();
    }

    /** The rows of the ring and, once the sender has finished and so lets go of the spool, those that overflowed. */
    public Batch receive() {
        if (overflowReader == null) {
            Batch batch = channel.receive();
            if (!batch.isEnd()) {
                return batch;
            }
            overflowReader = overflow.reader();
        }
        return overflowReader.next();
    }

    void close(Participant participant, Plan plan) {
        channel.report((name, value) -> participant.count(plan, name, value));
        participant.count(plan, "Overflow Rows", overflow.rows());
        participant.count(plan, "Overflow Disk Bytes", overflow.diskBytes());
        overflow.close();
    }
}
