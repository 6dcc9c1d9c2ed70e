package io.skein.exec.operator.gather;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.Gather}. The leader empties the rings first, and works on its own share when they are empty. */
public final class GatherOperator implements Operator {
    private final Plan.Gather plan;
    private final Participant participant;
    private @Nullable Shares shares;
    private @Nullable BiFunction<Operator, Participant, Operator> top;
    private int lastWorker;

    public GatherOperator(Plan.Gather plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
    }

    @Override
    public Batch next() {
        if (shares == null) {
            shares = new Shares(plan, plan.workers(), participant);
            BiFunction<Operator, Participant, Operator> above = top == null ? (share, member) -> share : top;
            shares.launch(member -> above.apply(member.operator(plan.input()), member));
        }
        if (participant.shouldYield()) {
            return Batch.PENDING;
        }
        boolean workersPending = false;
        int workers = shares.count() - 1;
        for (int tried = 0; tried < workers; tried++) {
            lastWorker = lastWorker % workers + 1;
            Batch batch = shares.next(lastWorker);
            if (batch.hasRows()) {
                return batch;
            }
            workersPending |= batch.isPending();
        }
        Batch own = shares.next(Shares.LEADER);
        return own.isEnd() && workersPending ? Batch.PENDING : own;
    }

    @Override
    public void topShares(BiFunction<Operator, Participant, Operator> above) {
        top = above;
    }

    @Override
    public void close() {
        top = null;
        Shares closing = shares;
        shares = null;
        if (closing != null) {
            closing.close();
        }
    }
}
