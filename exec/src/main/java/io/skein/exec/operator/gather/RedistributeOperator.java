package io.skein.exec.operator.gather;

import io.skein.core.host.NotInlined;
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

/**
 * Runs a {@link Plan.Redistribute}. Each participant is both sender and receiver. It takes what others have sent before
 * it reads more input, which keeps the rings from overflowing, and its own rows never enter one.
 *
 * <p>Each batch is cut among all participants, so with many of them the pieces have only a few rows. The receiver
 * collects such pieces into full batches, since the operators above pay a fixed cost for each batch.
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
    private final RowHasher hasher;
    private final Batch grouped;
    private final Batch collected;
    /** A piece with so many rows is passed on as it is, which costs less than copying it. */
    private final int largePiece;
    /** Where in the grouped batch the rows end for the participant so many places after this one. */
    private final int[] ends;

    private int[] places = {};
    private int[] order = {};
    private boolean registered;
    private int lastSender;
    private boolean inputEnded;
    private boolean left;
    private int collectedRows;
    private long batches;

    public RedistributeOperator(Plan.Redistribute plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.mesh = participant.share(plan, this::newMesh);
        this.parties = mesh.parties();
        this.self = participant.index();
        boolean colliding = participant.execution().settings().get(Setting.DEBUG_COLLIDING_HASHES);
        this.hasher = new RowHasher(plan.types(), plan.keys(), SEED, colliding);
        this.grouped = Batch.of(plan.types());
        this.collected = Batch.of(plan.types());
        this.largePiece = participant.batchSize() / 4;
        this.ends = new int[parties];
    }

    @Override
    public Batch next() {
        if (parties == 1) {
            return input.next();
        }
        if (!registered) {
            registered = true;
            mesh.get().register(self, participant.strand());
        }
        if (participant.shouldYield()) {
            return pause();
        }
        Batch batch = nextBatch();
        batches += batch.hasRows() ? 1 : 0;
        return batch;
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
            participant.count(plan, "Batches Received", batches);
        }
        mesh.close();
        input.close();
    }

    private Mesh newMesh() {
        return new Mesh(plan, participant, parties);
    }

    private Batch nextBatch() {
        while (true) {
            Batch piece = nextPiece();
            if (!piece.hasRows()) {
                return piece.isEnd() && collectedRows > 0 ? takeCollected() : piece;
            }
            if (piece.size() >= largePiece) {
                return piece;
            }
            if (collectedRows == 0) {
                collected.reset(participant.batchSize());
            }
            collected.append(piece, 0, piece.size());
            collectedRows = collected.size();
            if (collectedRows + largePiece > participant.batchSize() || collected.isHeavy()) {
                return takeCollected();
            }
        }
    }

    /** Lets the others see what has been sent, since this participant may not run again for a while. */
    private Batch pause() {
        if (!inputEnded) {
            mesh.get().flush(self);
        }
        return Batch.PENDING;
    }

    private Batch takeCollected() {
        collectedRows = 0;
        return collected;
    }

    /** Some rows for this participant, from another or from its own input. */
    private Batch nextPiece() {
        while (true) {
            Batch received = NotInlined.get(this::receive);
            if (received.hasRows() || inputEnded) {
                // A sender that fails leaves too, which must not pass for the end of its rows.
                participant.strand().checkCancelled();
                return received;
            }
            Batch batch = participant.shouldYield() ? Batch.PENDING : input.next();
            if (batch.isPending()) {
                return pause();
            }
            if (batch.isEnd()) {
                inputEnded = true;
                mesh.get().finish(self);
                input.close();
            } else if (NotInlined.get(() -> deal(batch, hasher.hash(batch))).hasRows()) {
                return grouped;
            }
        }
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
