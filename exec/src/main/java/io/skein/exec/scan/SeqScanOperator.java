package io.skein.exec.scan;

import io.skein.core.plan.Plan;
import io.skein.core.storage.Morsels;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.SharedState;
import java.util.function.Supplier;

/** Reads a table. The participants of a parallel scan take its morsels as they come to need them. */
public final class SeqScanOperator implements Operator {
    private final Participant participant;
    private final Shared<Progress> progress;
    private final TableScan scan;

    private record Progress(Morsels morsels) implements SharedState {}

    public SeqScanOperator(Plan.SeqScan plan, Participant participant) {
        this(
                plan,
                participant,
                () -> new Morsels(participant
                        .execution()
                        .context()
                        .snapshot()
                        .view(plan.read().table())));
    }

    /** The source is asked once for each run. */
    SeqScanOperator(Plan.SeqScan plan, Participant participant, Supplier<Morsels> source) {
        this.participant = participant;
        this.progress = participant.share(plan, () -> new Progress(source.get()));
        this.scan = new TableScan(plan.read(), participant);
    }

    @Override
    public Batch next() {
        Morsels morsels = progress.get().morsels();
        while (!participant.shouldYield()) {
            Batch batch = scan.next(morsels, participant.batchSize());
            if (batch.hasRows() || batch.isEnd()) {
                return batch;
            }
        }
        return Batch.PENDING;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        scan.restrict(column, filter);
    }

    @Override
    public void close() {
        progress.close();
        scan.reset();
    }
}
