package io.skein.exec.operator.basic;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;

/** Keeps the first of each run of rows with equal keys. */
public final class UniqueOperator implements Operator {
    private final Plan.Unique plan;
    private final Operator input;
    private final RunFinder runs;
    private final Batch output;

    public UniqueOperator(Plan.Unique plan, Participant participant) {
        this.plan = plan;
        this.input = participant.operator(plan.input());
        this.runs = new RunFinder(plan.types(), plan.keys());
        this.output = Batch.of(plan.types());
    }

    @Override
    public Batch next() {
        while (true) {
            Batch batch = input.next();
            if (!batch.hasRows()) {
                return batch;
            }
            int kept = runs.find(batch);
            if (kept > 0) {
                return kept == batch.size() ? batch : output.gather(batch, runs.starts(), kept);
            }
        }
    }

    @Override
    public void close() {
        input.close();
        runs.forget();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.keys().contains(column)) {
            input.restrict(column, filter);
        }
    }
}
