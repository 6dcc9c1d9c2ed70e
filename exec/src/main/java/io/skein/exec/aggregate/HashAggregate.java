package io.skein.exec.aggregate;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** The single or the final phase by hashing. */
final class HashAggregate extends AggregateOperator {
    private @Nullable HashAggregation run;

    HashAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
    }

    @Override
    public Batch next() {
        if (run == null) {
            run = new HashAggregation(grouping, input::next, participant);
        }
        return run.next();
    }

    @Override
    void free() {
        if (run != null) {
            HashAggregation ended = run;
            run = null;
            participant.describe(plan, ended::describe);
            ended.close();
        }
    }
}
