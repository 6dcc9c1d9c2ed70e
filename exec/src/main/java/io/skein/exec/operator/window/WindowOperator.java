package io.skein.exec.operator.window;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** Adds the columns of window functions to sorted rows, and keeps their order. */
public final class WindowOperator implements Operator {
    private final Plan.Window plan;
    private final Participant participant;
    private final Operator input;
    private @Nullable WindowRun run;

    public WindowOperator(Plan.Window plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
    }

    @Override
    public Batch next() {
        if (run == null) {
            run = new WindowRun(plan, participant);
        }
        return run.next(input);
    }

    @Override
    public void close() {
        try (WindowRun ended = run) {
            run = null;
            if (ended != null) {
                participant.describe(plan, ended::describe);
            }
        } finally {
            input.close();
        }
    }

    /** Whole partitions may go, since no row depends on another partition. */
    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.partition().contains(column)) {
            input.restrict(column, filter);
        }
    }
}
