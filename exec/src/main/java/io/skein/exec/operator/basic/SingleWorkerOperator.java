package io.skein.exec.operator.basic;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.SharedState;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Gives all rows of its input to the first participant that asks, and none to the others. */
public final class SingleWorkerOperator implements Operator {
    private final Shared<Claim> claim;
    private final Operator input;

    private static final class Claim implements SharedState {
        private final AtomicReference<@Nullable Operator> owner = new AtomicReference<>();
    }

    public SingleWorkerOperator(Plan.SingleWorker plan, Participant participant) {
        this.claim = participant.share(plan, Claim::new);
        this.input = participant.operator(plan.input());
    }

    @Override
    public Batch next() {
        Operator owner = claim.get().owner.compareAndExchange(null, this);
        return owner == null || owner == this ? input.next() : Batch.END;
    }

    @Override
    public void close() {
        input.close();
        claim.close();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }
}
