package io.skein.exec.operator.basic;

import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import java.util.List;

/** Keeps the rows for which a condition is true. */
public final class FilterOperator implements Operator {
    private final Plan.Filter plan;
    private final Participant participant;
    private final Operator input;
    private final Slices slices;
    private final Selector selector;
    private final RowPicker picker;

    public FilterOperator(Plan.Filter plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        ComputedWidth width = new ComputedWidth(List.of(plan.condition()), participant);
        this.slices = new Slices(input, plan.types(), width, this::filter);
        this.selector = Evaluators.selector(plan.condition(), width);
        this.picker = new RowPicker(plan.types());
    }

    @Override
    public Batch next() {
        while (true) {
            Batch batch = slices.next();
            if (batch.hasRows() || batch.isEnd() || batch.isPending()) {
                return batch;
            }
        }
    }

    @Override
    public void close() {
        slices.close();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }

    private Batch filter(Batch batch) {
        int kept = selector.select(batch, picker.rowsOf(batch));
        participant.count(plan, "Rows Removed by Filter", batch.size() - kept);
        return picker.pick(batch, kept);
    }
}
