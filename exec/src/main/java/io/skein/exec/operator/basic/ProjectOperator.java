package io.skein.exec.operator.basic;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.plan.Plan;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Computes columns. */
public final class ProjectOperator implements Operator {
    private final Plan.Project plan;
    private final Operator input;
    private final Slices slices;

    public ProjectOperator(Plan.Project plan, Participant participant) {
        this.plan = plan;
        this.input = participant.operator(plan.input());
        ComputedWidth width = new ComputedWidth(plan.expressions(), participant);
        this.slices = new Slices(input, plan.input().types(), width, new Projection(plan.expressions(), width)::apply);
    }

    @Override
    public Batch next() {
        return slices.next();
    }

    @Override
    public void close() {
        slices.close();
    }

    @Override
    public boolean skip(long rows) {
        return copiesOnly() && input.skip(rows);
    }

    @Override
    public void dropAfter(SortKey key, Supplier<@Nullable Object> lastValue) {
        if (copiesOnly() && plan.expressions().get(key.column()) instanceof Expr.Column source) {
            input.dropAfter(new SortKey(source.index(), key.descending(), key.nullsFirst()), lastValue);
        }
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.expressions().get(column) instanceof Expr.Column source) {
            input.restrict(source.index(), filter);
        }
    }

    /** If not, every row has to be computed, for the sake of its errors and effects. */
    private boolean copiesOnly() {
        return plan.expressions().stream().allMatch(Expr.Column.class::isInstance);
    }
}
