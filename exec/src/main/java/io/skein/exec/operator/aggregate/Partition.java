package io.skein.exec.operator.aggregate;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The partial states of some groups, read back as an operator's input is. */
final class Partition implements Supplier<Batch>, AutoCloseable {
    private final BatchSpool spool;
    private final Grouping states;
    private final int depth;
    private final boolean splittable;
    private final Participant participant;
    private final BatchSpool.Reader reader;
    private final Batch joined;
    private @Nullable Batch heldOver;

    Partition(BatchSpool spool, Grouping states, int depth, boolean splittable, Participant participant) {
        this.spool = spool;
        this.states = states;
        this.depth = depth;
        this.splittable = splittable;
        this.participant = participant;
        this.reader = spool.reader();
        this.joined = Batch.of(states.inputTypes());
    }

    /** How often its rows have been dealt. */
    int depth() {
        return depth;
    }

    /** False if hashing has failed to tell its groups apart. */
    boolean isSplittable() {
        return splittable;
    }

    /** The spool has each batch's share as a small piece, so several are joined. */
    @Override
    public Batch get() {
        if (participant.shouldYield()) {
            return Batch.PENDING;
        }
        joined.reset(0);
        while (joined.size() < participant.batchSize() && !isHeavy(joined)) {
            Batch piece = heldOver == null ? reader.next() : heldOver;
            heldOver = joined.size() + piece.size() > Batch.MAX_ROWS ? piece : null;
            if (piece.isEnd() || heldOver != null) {
                break;
            }
            joined.append(piece, 0, piece.size());
        }
        return joined.hasRows() ? joined : Batch.END;
    }

    /** An operator that yields the results of all the groups, with no use of hashes. */
    Operator mergedBySorting() {
        Participant reading = participant.withCommonTable(LocalPlanBuilder.TABLE, () -> spool.reader()::next);
        List<Integer> keysThenArrival = LocalPlanBuilder.concat(
                states.keys(), List.of(states.inputTypes().size()));
        return reading.operator(LocalPlanBuilder.scan(states.inputTypes())
                .numberRows()
                .sort(LocalPlanBuilder.ascending(keysThenArrival))
                .aggregate(Plan.Aggregate.Phase.FINAL, true, states.keys(), states.calls())
                .plan());
    }

    @Override
    public void close() {
        spool.close();
    }

    private static boolean isHeavy(Batch batch) {
        long bytes = 0;
        for (Vector column : batch.columns()) {
            bytes += column instanceof BytesVector strings ? strings.usedBytes() : 0;
        }
        return bytes > BytesVector.BATCH_BYTES / 4;
    }
}
