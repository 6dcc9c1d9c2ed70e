package io.skein.exec.operator.aggregate;

import io.skein.core.plan.Plan;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;

/** What the operators of an aggregate node have in common, and the choice between them. */
public abstract class AggregateOperator implements Operator {
    final Plan.Aggregate plan;
    final Participant participant;
    final Grouping grouping;
    final Operator input;

    AggregateOperator(Plan.Aggregate plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.grouping = Grouping.of(plan);
        this.input = participant.operator(plan.input());
    }

    public static Operator of(Plan.Aggregate plan, Participant participant) {
        if (plan.calls().stream().anyMatch(CallBranches::needsBranch)) {
            boolean selects = (!plan.sorted() || plan.keys().isEmpty())
                    && plan.calls().stream().filter(CallBranches::needsBranch).allMatch(SelectingAggregate::selects);
            return selects
                    ? new SelectingAggregate(plan, participant)
                    : participant.operator(CallBranches.expand(plan));
        }
        if (plan.sorted() || plan.keys().isEmpty()) {
            return new GroupAggregate(plan, participant);
        }
        return plan.phase() == Plan.Aggregate.Phase.PARTIAL
                ? new PartialHashAggregate(plan, participant)
                : new HashAggregate(plan, participant);
    }

    /** Ends the run, if there is one. */
    abstract void free();

    @Override
    public final void close() {
        try {
            free();
        } finally {
            input.close();
        }
    }

    @Override
    public final void restrict(int column, KeyFilter filter) {
        if (column < plan.keys().size()) {
            input.restrict(plan.keys().get(column), filter);
        }
    }
}
