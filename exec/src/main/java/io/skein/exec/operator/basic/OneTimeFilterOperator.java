package io.skein.exec.operator.basic;

import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** Runs its input only if a condition that reads no column is true. */
public final class OneTimeFilterOperator implements Operator {
    private final Operator input;
    private final Selector selector;
    private @Nullable Boolean passes;

    public OneTimeFilterOperator(Plan.Filter plan, Participant participant) {
        this.input = participant.operator(plan.input());
        this.selector = Evaluators.selector(plan.condition(), participant);
    }

    @Override
    public Batch next() {
        if (passes == null) {
            passes = selector.select(Batch.oneRow(), new int[1]) == 1;
        }
        return passes ? input.next() : Batch.END;
    }

    @Override
    public void close() {
        input.close();
        passes = null;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }
}
