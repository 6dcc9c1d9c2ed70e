package io.skein.exec.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.buffer.BatchSpool;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.SharedState;

/** Reads the kept rows of a CTE. Participants that share the scan take turns at one reader. */
public final class CteScanOperator implements Operator {
    private final Participant participant;
    private final Shared<Position> position;
    private final Batch copy;

    private record Position(BatchSpool.Reader reader) implements SharedState {}

    public CteScanOperator(Plan.CteScan plan, Participant participant) {
        this.participant = participant;
        this.position = participant.share(
                plan, () -> new Position(participant.commonTable(plan.cte()).reader()));
        this.copy = Batch.of(plan.types());
    }

    @Override
    public Batch next() {
        if (participant.shouldYield()) {
            return Batch.PENDING;
        }
        BatchSpool.Reader reader = position.get().reader();
        if (position.parties() == 1) {
            return reader.next();
        }
        synchronized (reader) {
            Batch batch = reader.next();
            if (batch.isEnd()) {
                return batch;
            }
            copy.reset(batch.size());
            copy.append(batch, 0, batch.size());
            return copy;
        }
    }

    @Override
    public void close() {
        position.close();
    }
}
