package io.skein.exec.operator.aggregate;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** The single or the final phase by hashing. */
final class HashAggregate extends AggregateOperator {
    private @Nullable HashAggregation run;

    /** The groups that the partial phase below could finish by itself. */
    private @Nullable Operator finished;

    HashAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
    }

    @Override
    public Batch next() {
        if (run == null) {
            if (plan.phase() == Plan.Aggregate.Phase.FINAL) {
                input.divertFinished(groups -> finished = groups);
            }
            // In the TPC-H benchmark, inlining the set-up adds a third or more to the JIT's time on aggregation.
            run = NotInlined.get(() -> new HashAggregation(grouping, input::next, participant));
        }
        Batch batch = run.next();
        if (!batch.isEnd() || finished == null) {
            return batch;
        }
        return participant.shouldYield() ? Batch.PENDING : finished.next();
    }

    @Override
    void free() {
        if (finished != null) {
            finished.close();
            finished = null;
        }
        if (run != null) {
            HashAggregation ended = run;
            run = null;
            participant.describe(plan, ended::describe);
            ended.close();
        }
    }
}
