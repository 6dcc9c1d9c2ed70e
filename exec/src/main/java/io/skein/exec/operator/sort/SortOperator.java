package io.skein.exec.operator.sort;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.basic.RowBounds;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.Sort}. */
public final class SortOperator implements Operator {
    private final Plan.Sort plan;
    private final Participant participant;
    private final Operator input;
    private final Shared<SortTeam> team;
    private final @Nullable RowBounds bounds;
    private @Nullable Sorting sorting;
    private long rowsToSkip;

    public SortOperator(Plan.Sort plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.team = participant.share(plan, () -> new SortTeam(plan, participant.parties(plan)));
        Plan.RowRange bound = plan.bound();
        this.bounds = bound == null || plan.keys().isEmpty() ? null : new RowBounds(bound, participant);
    }

    @Override
    public Batch next() {
        if (sorting == null) {
            long bound = bounds == null ? Sorting.UNBOUNDED : Math.max(1, bounds.end());
            // In the TPC-H benchmark, inlining the set-up adds a third or more to the JIT's time on sorting.
            sorting = NotInlined.get(() -> new Sorting(plan, participant, input, team.get(), bound, rowsToSkip));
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
}
