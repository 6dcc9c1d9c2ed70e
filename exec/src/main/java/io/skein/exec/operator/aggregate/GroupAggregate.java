package io.skein.exec.operator.aggregate;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;

/** Any phase, for input in which equal keys arrive together, or for no keys at all. */
final class GroupAggregate extends AggregateOperator {
    private final SortedGroups groups;
    private boolean started;

    GroupAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
        groups = new SortedGroups(grouping, plan.phase() == Plan.Aggregate.Phase.PARTIAL, participant);
    }

    @Override
    public Batch next() {
        if (!started) {
            started = true;
            groups.open(participant.workMemory(), input::next);
        }
        return groups.next();
    }

    @Override
    void free() {
        started = false;
        groups.release();
    }
}
