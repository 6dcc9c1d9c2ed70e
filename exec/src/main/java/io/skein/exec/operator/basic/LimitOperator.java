package io.skein.exec.operator.basic;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;

/** {@code OFFSET} and {@code LIMIT}. It closes its input as soon as it has enough, which stops the workers below. */
public final class LimitOperator implements Operator {
    private final Operator input;
    private final RowBounds bounds;
    private final boolean withTies;
    private final RememberedRow last;
    private final RowPicker picker;

    private boolean started;
    private boolean finished;
    private long toSkip;
    private long toYield;

    public LimitOperator(Plan.Limit plan, Participant participant) {
        this.input = participant.operator(plan.input());
        this.bounds = new RowBounds(plan.range(), participant);
        this.withTies = !plan.tieColumns().isEmpty();
        this.last = new RememberedRow(plan.types(), plan.tieColumns());
        this.picker = new RowPicker(plan.types());
    }

    @Override
    public Batch next() {
        if (!started) {
            long offset = bounds.offset();
            toSkip = offset > 0 && input.skip(offset) ? 0 : offset;
            toYield = bounds.count();
            finished = toYield == 0;
            started = true;
        }
        while (!finished) {
            Batch batch = input.next();
            if (!batch.hasRows()) {
                return batch;
            }
            int from = (int) Math.min(toSkip, batch.size());
            toSkip -= from;
            int end = take(batch, from);
            if (end > from) {
                return picker.pickRange(batch, from, end - from);
            }
        }
        input.close();
        return Batch.END;
    }

    @Override
    public void close() {
        input.close();
        started = false;
    }

    /** Counts off the rows to yield, and returns where they end. */
    private int take(Batch batch, int from) {
        int end = from + (int) Math.min(toYield, batch.size() - from);
        toYield -= end - from;
        if (toYield == 0 && withTies) {
            if (end > from) {
                last.remember(batch, end - 1);
            }
            while (end < batch.size() && last.matches(batch, end)) {
                end++;
            }
        }
        finished = toYield == 0 && (!withTies || end < batch.size());
        return end;
    }
}
