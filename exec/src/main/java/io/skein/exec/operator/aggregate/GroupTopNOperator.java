package io.skein.exec.operator.aggregate;

import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.host.NotInlined;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.GroupTopN}. */
public final class GroupTopNOperator implements Operator {
    /** A larger heap for each group would cost more than the sort that it spares. */
    private static final int MOST_RANKS = 1 << 16;

    /** Distinct ranks need a search of the whole heap for each row that enters it. */
    private static final int MOST_DENSE_RANKS = 128;

    private final Plan.GroupTopN plan;
    private final Participant participant;
    private final Operator input;
    private final Evaluator count;
    private @Nullable Operator source;

    public GroupTopNOperator(Plan.GroupTopN plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.count = Evaluators.compile(plan.limit().count(), participant);
    }

    @Override
    public Batch next() {
        if (source == null) {
            long ranks = count.value() instanceof Long value ? Math.max(value, 1) : Long.MAX_VALUE;
            source = ranks > (plan.limit().dense() ? MOST_DENSE_RANKS : MOST_RANKS)
                    ? input
                    : NotInlined.get(() -> new GroupLeaders(plan, (int) ranks, input, participant));
        }
        return source.next();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.limit().partition().contains(column)) {
            input.restrict(column, filter);
        }
    }

    @Override
    public void close() {
        if (source != null) {
            source.close();
            source = null;
        }
        input.close();
    }
}
