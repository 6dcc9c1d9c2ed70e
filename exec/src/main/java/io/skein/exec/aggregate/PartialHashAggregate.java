package io.skein.exec.aggregate;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import org.jspecify.annotations.Nullable;

/** The partial phase by hashing. It may yield a group more than once, so it never spills. */
final class PartialHashAggregate extends AggregateOperator {
    private @Nullable Run run;

    private record Run(MemoryAccount memory, Reduction reduction) {}

    PartialHashAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
    }

    @Override
    public Batch next() {
        if (run == null) {
            MemoryAccount memory = participant.workMemory();
            run = new Run(memory, new Reduction(new HashedGroups(grouping, participant, memory), input::next));
        }
        return run.reduction().next();
    }

    @Override
    void free() {
        if (run != null) {
            Run ended = run;
            run = null;
            participant.describe(
                    plan,
                    () -> "Batches: " + (ended.reduction().flushes() + 1) + "  Memory Usage: "
                            + Profile.kilobytes(ended.memory().peak()) + "  Rows Passed Through: "
                            + ended.reduction().rowsPassed());
            ended.memory().clear();
        }
    }
}
