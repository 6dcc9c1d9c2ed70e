package io.skein.exec.operator.aggregate;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Layout;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The single or the final phase by hashing. */
final class HashAggregate extends AggregateOperator {
    private @Nullable HashAggregation run;
    private @Nullable TopGroups top;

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
            long share = (long) plan.output().rows() / participant.parties(plan);
            // In the TPC-H benchmark, inlining the set-up adds a third or more to the JIT's time on aggregation.
            run = NotInlined.get(() -> new HashAggregation(grouping, input::next, share, top, participant));
        }
        Batch batch = run.next();
        if (!batch.isEnd() || finished == null) {
            return batch;
        }
        return participant.shouldYield() ? Batch.PENDING : finished.next();
    }

    @Override
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        SqlType type = plan.types().get(key.column());
        if (key.column() >= plan.keys().size() && type.layout() == Layout.LONG && type.ordersAsLayout()) {
            top = new TopGroups(key, lastValue);
        }
    }

    @Override
    void free() {
        top = null;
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
