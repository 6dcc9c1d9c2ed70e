package io.skein.exec.basic;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;

/** Keeps the first of each run of rows with equal keys. */
public final class UniqueOperator implements Operator {
    private final Plan.Unique plan;
    private final Operator input;
    private final RememberedRow previous;
    private final RowPicker picker;

    public UniqueOperator(Plan.Unique plan, Participant participant) {
        this.plan = plan;
        this.input = participant.operator(plan.input());
        this.previous = new RememberedRow(plan.types(), plan.keys());
        this.picker = new RowPicker(plan.types());
    }

    @Override
    public Batch next() {
        while (true) {
            Batch batch = input.next();
            if (!batch.hasRows()) {
                return batch;
            }
            int[] rows = picker.rowsOf(batch);
            int kept = 0;
            for (int row = 0; row < batch.size(); row++) {
                if (!previous.continuesRun(batch, row)) {
                    rows[kept++] = row;
                }
            }
            if (kept > 0) {
                previous.remember(batch, batch.size() - 1);
                return picker.pick(batch, kept);
            }
        }
    }

    @Override
    public void close() {
        input.close();
        previous.forget();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.keys().contains(column)) {
            input.restrict(column, filter);
        }
    }
}
