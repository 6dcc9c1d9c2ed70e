package io.skein.exec.operator.gather;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.SharedState;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.exchange.BatchChannel;
import io.skein.exec.runtime.schedule.Strand;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lanes between all participants of one Redistribute. A sender opens each when it first has rows for it. */
final class Mesh implements SharedState {
    private static final int SENDING = 0;
    private static final int RECEIVING = 1;
    private static final int GONE = 2;

    /** Overflow stays in memory up to so many rings' worth, which covers a receiver that has merely lost its thread. */
    private static final int OVERFLOW_RINGS = 8;

    private final Plan plan;
    private final Participant founder;
    private final int parties;
    private final long ringBytes;
    private final MemoryAccount ringMemory;
    private final MemoryAccount overflowMemory;
    private final AtomicReferenceArray<@Nullable RedistributeChannel> lanes;
    private final AtomicReferenceArray<@Nullable Strand> receivers;
    private final AtomicIntegerArray states;

    Mesh(Plan plan, Participant founder, int parties) {
        this.plan = plan;
        this.founder = founder;
        this.parties = parties;
        long queueSize = founder.execution().settings().get(Setting.PARALLEL_QUEUE_SIZE);
        // Each participant's rings together have about the size that one has below a Gather.
        this.ringBytes = Math.max(1 << 10, queueSize / Integer.highestOneBit(Math.max(1, parties - 1)));
        this.ringMemory = founder.execution().memory().child(Long.MAX_VALUE);
        this.overflowMemory = founder.workMemory().child(OVERFLOW_RINGS * Math.min(queueSize, 1 << 30) * parties);
        this.lanes = new AtomicReferenceArray<>(parties * parties);
        this.receivers = new AtomicReferenceArray<>(parties);
        this.states = new AtomicIntegerArray(parties);
    }

    /** Comes before the participant first looks for rows, so that whatever it misses will wake it. */
    void register(int receiver, Strand strand) {
        receivers.set(receiver, strand);
    }

    void send(int sender, int receiver, Batch batch, int from, int to) {
        if (from < to && states.get(receiver) != GONE) {
            RedistributeChannel lane = lanes.get(sender * parties + receiver);
            (lane == null ? open(sender, receiver) : lane).send(batch, from, to);
        }
    }

    void flush(int sender) {
        forEachLane(sender, RedistributeChannel::flush);
    }

    /** Says that a sender has no more rows. */
    void finish(int sender) {
        if (states.get(sender) == SENDING) {
            forEachLane(sender, RedistributeChannel::finish);
            states.set(sender, RECEIVING);
            for (int receiver = 0; receiver < parties; receiver++) {
                wake(receiver);
            }
        }
    }

    /** Says that a participant neither sends nor wants any more rows. */
    void leave(int participant) {
        finish(participant);
        states.set(participant, GONE);
    }

    /** The next rows from one sender; or {@link Batch#PENDING}; or {@link Batch#END}. */
    Batch receive(int sender, int receiver) {
        // The state is read first: a sender that had finished by then has opened all the lanes that it ever will.
        boolean finished = states.get(sender) != SENDING;
        RedistributeChannel lane = lanes.get(sender * parties + receiver);
        if (lane == null) {
            return finished ? Batch.END : Batch.PENDING;
        }
        return lane.receive();
    }

    @Override
    public void close() {
        for (int sender = 0; sender < parties; sender++) {
            forEachLane(sender, lane -> lane.close(founder, plan));
        }
        ringMemory.clear();
    }

    private RedistributeChannel open(int sender, int receiver) {

        RedistributeChannel lane = new RedistributeChannel(
                BatchChannel.open(
                        plan.types(), ringMemory, ringBytes, parties * parties, () -> {}, () -> wake(receiver)),
                new BatchSpool(plan.types(), overflowMemory));
        lanes.set(sender * parties + receiver, lane);
        wake(receiver);
        return lane;
    }

    private void forEachLane(int sender, Consumer<RedistributeChannel> action) {
        for (int receiver = 0; receiver < parties; receiver++) {
            RedistributeChannel lane = lanes.get(sender * parties + receiver);
            if (lane != null) {
                action.accept(lane);
            }
        }
    }

    private void wake(int receiver) {
        Strand strand = receivers.get(receiver);
        if (strand != null) {
            strand.wake();
        }
    }
}
