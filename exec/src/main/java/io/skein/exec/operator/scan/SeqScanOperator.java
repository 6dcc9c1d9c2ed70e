package io.skein.exec.operator.scan;

import io.skein.core.plan.Plan;
import io.skein.core.plan.TableRead;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.SharedState;
import io.skein.exec.runtime.schedule.Progress;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a table. The participants of a parallel scan take its morsels as they come to need them. */
public final class SeqScanOperator implements Operator {
    private final Participant participant;
    private final Shared<Position> position;
    private final TableScan scan;

    private record Position(Morsels morsels) implements SharedState, DoubleSupplier {
        @Override
        public double getAsDouble() {
            return morsels.fractionTaken();
        }
    }

    public SeqScanOperator(Plan.SeqScan plan, Participant participant) {
        this(plan, participant, () -> morselsOf(plan, participant));
    }

    /** The source is asked once for each run. */
    SeqScanOperator(Plan.SeqScan plan, Participant participant, Supplier<Morsels> source) {
        this.participant = participant;
        Progress.Gauge gauge = participant.execution().gauge(plan);
        this.position = participant.share(plan, () -> {
            Position start = new Position(source.get());
            gauge.follow(start);
            return start;
        });
        this.scan = new TableScan(plan.read(), participant);
    }

    @Override
    public Batch next() {
        Morsels morsels = position.get().morsels();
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
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        scan.dropAfter(key, lastValue);
    }

    @Override
    public void close() {
        position.close();
        scan.reset();
    }

    /** A scan that yields row ids feeds a write, which does best with all the rows of a group in one place. */
    private static Morsels morselsOf(Plan.SeqScan plan, Participant participant) {
        TableView view =
                participant.execution().context().snapshot().view(plan.read().table());
        return plan.read().columns().contains(TableRead.ROW_ID)
                ? Morsels.inWholeGroups(view)
                : Morsels.among(participant.parties(plan), view);
    }
}
