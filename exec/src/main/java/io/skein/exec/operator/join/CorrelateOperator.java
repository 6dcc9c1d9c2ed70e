package io.skein.exec.operator.join;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.List;

/** Runs the right input anew for each left row, with some of that row's values as its parameters. */
public final class CorrelateOperator extends RowByRowJoin {
    private final List<Plan.Correlate.Binding> bindings;
    private final Participant participant;
    private final Operator right;

    public CorrelateOperator(Plan.Correlate plan, Participant participant) {
        super(plan, participant);
        this.bindings = plan.bindings();
        this.participant = participant;
        this.right = participant.operator(plan.right());
    }

    @Override
    boolean startRow(Batch batch, int leftRow) {
        right.close();
        for (Plan.Correlate.Binding binding : bindings) {
            participant.setParameter(
                    binding.slot(), batch.column(binding.column()).get(leftRow));
        }
        return true;
    }

    @Override
    Batch nextCandidates() {
        return right.next();
    }

    @Override
    void closeRight() {
        right.close();
    }
}
