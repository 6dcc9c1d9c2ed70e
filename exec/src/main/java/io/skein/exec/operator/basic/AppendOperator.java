package io.skein.exec.operator.basic;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.List;

/** Yields the rows of each input in turn. */
public final class AppendOperator implements Operator {
    private final List<Operator> inputs;
    private int current;

    public AppendOperator(Plan.Append plan, Participant participant) {
        this.inputs = plan.inputs().stream().map(participant::operator).toList();
    }

    @Override
    public Batch next() {
        for (; current < inputs.size(); current++) {
            Batch batch = inputs.get(current).next();
            if (!batch.isEnd()) {
                return batch;
            }
            inputs.get(current).close();
        }
        return Batch.END;
    }

    @Override
    public void close() {
        inputs.forEach(Operator::close);
        current = 0;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        inputs.forEach(input -> input.restrict(column, filter));
    }
}
