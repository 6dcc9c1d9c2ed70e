package io.skein.exec.operator.gather;

import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Plan.Redistribute}. Each participant is both sender and receiver. It takes what others have sent before
 * it reads more input, which keeps the rings from overflowing, and its own rows never enter one.
 */
public final class RedistributeOperator implements Operator {
    /** Differs from the seeds of hash tables, so that the keys of one share still spread over all of theirs. */
    private static final long SEED = 0x5EED_0F_D157_21B7L;

    private final Plan.Redistribute plan;
    private final Participant participant;
    private final Operator input;
    private final Shared<Mesh> mesh;
    private final int parties;
    private final int self;
    private final Batch grouped;
    /** Where in the grouped batch the rows end for the participant so many places after this one. */
    private final int[] ends;

    private int[] places = {};
    private int[] order = {};
    private @Nullable RowHasher hasher;
    private int lastSender;
    private boolean inputEnded;
    private boolean left;

    public RedistributeOperator(Plan.Redistribute plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.mesh = participant.share(plan, this::newMesh);
        this.parties = mesh.parties();
        this.self = participant.index();
        this.grouped = Batch.of(plan.types());
        this.ends = new int[parties];
    }

    @Override
    public Batch next() {
        if (parties == 1) {
            return input.next();
        }
        if (hasher == null) {
            boolean colliding = participant.execution().settings().get(Setting.DEBUG_COLLIDING_HASHES);
            hasher = new RowHasher(plan.types(), plan.keys(), SEED, colliding);
            mesh.get().register(self, participant.strand());
        }
        while (!participant.shouldYield()) {
            Batch received = receive();
            if (received.hasRows() || inputEnded) {
                // A sender that fails leaves too, which must not pass for the end of its rows.
                participant.strand().checkCancelled();
                return received;
            }
            Batch batch = input.next();
            if (batch.isPending()) {
                break;
            }
            if (batch.isEnd()) {
                inputEnded = true;
                mesh.get().finish(self);
                input.close();
            } else if (deal(batch, hasher.hash(batch)).hasRows()) {
                return grouped;
            }
        }
        if (!inputEnded) {
            mesh.get().flush(self);
        }
        return Batch.PENDING;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }

    @Override
    public void divertFinished(Consumer<Operator> taker) {
        input.divertFinished(taker);
    }

    @Override
    public void close() {
        if (parties > 1 && !left) {
            left = true;
            mesh.get().leave(self);
        }
        mesh.close();
        input.close();
    }

    private Mesh newMesh() {
        return new Mesh(plan, participant, parties);
    }

    /** Rows from the next sender that has some; else whether any may still come. */
    private Batch receive() {
        boolean pending = false;
        for (int tried = 1; tried < parties; tried++) {
            lastSender = lastSender % (parties - 1) + 1;
            Batch batch = mesh.get().receive((self + lastSender) % parties, self);
            if (batch.hasRows()) {
                return batch;
            }
            pending |= batch.isPending();
        }
        return pending ? Batch.PENDING : Batch.END;
    }

    /** Sends the others their rows, and returns this participant's, perhaps none. */
    private Batch deal(Batch batch, long[] hashes) {
        group(hashes, batch.size());
        grouped.gather(batch, order, batch.size());
        for (int place = 1; place < parties; place++) {
            mesh.get().send(self, (self + place) % parties, grouped, ends[place - 1], ends[place]);
        }
        return grouped.withSize(ends[0]);
    }

    /** Orders the rows by their receivers, this participant first. */
    private void group(long[] hashes, int count) {
        if (order.length < count) {
            order = new int[Math.max(count, 2 * order.length)];
            places = new int[order.length];
        }
        Arrays.fill(ends, 0);
        for (int row = 0; row < count; row++) {
            int place = (int) (((hashes[row] >>> Integer.SIZE) * parties) >>> Integer.SIZE) - self;
            place += parties & (place >> 31);
            places[row] = place;
            ends[place]++;
        }
        int start = 0;
        for (int place = 0; place < parties; place++) {
            int rows = ends[place];
            ends[place] = start;
            start += rows;
        }
        for (int row = 0; row < count; row++) {
            order[ends[places[row]]++] = row;
        }
    }
}
