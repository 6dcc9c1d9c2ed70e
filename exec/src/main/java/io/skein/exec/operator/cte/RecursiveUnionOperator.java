package io.skein.exec.operator.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.aggregate.DistinctRows;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code WITH RECURSIVE}. It yields rows as they are found, so a LIMIT above can end a recursion that has no end. */
public final class RecursiveUnionOperator implements Operator {
    private final Plan.RecursiveUnion plan;
    private final Participant participant;
    private final Operator seed;
    private final Operator step;
    private final RowPicker picker;

    private Operator current;
    private boolean done;
    private @Nullable Rounds rounds;
    private @Nullable DistinctRows seen;

    /** The rows that the step reads, and those that it has yielded since. */
    private record Rounds(BatchSpool last, BatchSpool next) {}

    public RecursiveUnionOperator(Plan.RecursiveUnion plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.seed = participant.operator(plan.seed());
        this.step = participant.withCommonTable(plan.cte(), this::readLastRound).operator(plan.step());
        this.picker = new RowPicker(plan.types());
        this.current = seed;
    }

    @Override
    public Batch next() {
        if (rounds == null) {
            rounds = new Rounds(participant.spool(plan.types()), participant.spool(plan.types()));
            seen = plan.distinct() ? new DistinctRows(plan.types(), participant) : null;
        }
        while (!done) {
            Batch batch = current.next();
            if (batch.isPending()) {
                return batch;
            }
            if (batch.isEnd()) {
                rounds = beginRound(rounds);
                continue;
            }
            Batch found = seen == null ? batch : picker.pick(batch, seen.addAll(batch, picker.rowsOf(batch)));
            if (found.hasRows()) {
                rounds.next().append(found);
                return found;
            }
        }
        return Batch.END;
    }

    @Override
    public void close() {
        seed.close();
        step.close();
        if (rounds != null) {
            rounds.last().close();
            rounds.next().close();
            rounds = null;
        }
        if (seen != null) {
            seen.close();
            seen = null;
        }
        current = seed;
        done = false;
    }

    private Supplier<Batch> readLastRound() {
        return Objects.requireNonNull(rounds).last().reader()::next;
    }

    private Rounds beginRound(Rounds ended) {
        current.close();
        current = step;
        done = ended.next().rows() == 0;
        ended.last().close();
        return new Rounds(ended.next(), participant.spool(plan.types()));
    }
}
