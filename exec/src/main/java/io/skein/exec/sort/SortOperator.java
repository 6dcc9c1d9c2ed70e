package io.skein.exec.sort;

import io.skein.core.evaluate.Evaluator;
import io.skein.core.evaluate.Evaluators;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.Sort}. */
public final class SortOperator implements Operator {
    private final Plan.Sort plan;
    private final Participant participant;
    private final Operator input;
    private final Shared<SortTeam> team;
    private final List<Evaluator> boundTerms = new ArrayList<>(2);
    private @Nullable Sorting sorting;
    private long rowsToSkip;

    public SortOperator(Plan.Sort plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.team = participant.share(plan, () -> new SortTeam(plan));
        Plan.RowRange bound = plan.bound();
        if (bound != null) {
            boundTerms.add(Evaluators.compile(bound.offset(), participant));
            boundTerms.add(Evaluators.compile(bound.count(), participant));
        }
    }

    @Override
    public Batch next() {
        if (sorting == null) {
            sorting = new Sorting(plan, participant, input, team, bound(), rowsToSkip);
        }
        return sorting.next();
    }

    @Override
    public boolean skip(long rows) {
        rowsToSkip = rows;
        return true;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.bound() == null) {
            input.restrict(column, filter);
        }
    }

    @Override
    public void close() {
        if (sorting != null) {
            sorting.close();
            sorting = null;
        }
        rowsToSkip = 0;
        team.close();
        input.close();
    }

    /** How many rows are needed. A negative term is the Limit's to reject. */
    private long bound() {
        if (boundTerms.isEmpty() || plan.keys().isEmpty() || !(boundTerms.get(1).value() instanceof Long count)) {
            return Sorting.UNBOUNDED;
        }
        long offset = boundTerms.get(0).value() instanceof Long given ? given : 0;
        return (offset | count | (offset + count)) < 0 ? Sorting.UNBOUNDED : Math.max(1, offset + count);
    }
}
