package io.skein.exec.basic;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;

/** Computes columns. */
public final class ProjectOperator implements Operator {
    private final Plan.Project plan;
    private final Operator input;
    private final Projection projection;

    public ProjectOperator(Plan.Project plan, Participant participant) {
        this.plan = plan;
        this.input = participant.operator(plan.input());
        this.projection = new Projection(plan.expressions(), participant);
    }

    @Override
    public Batch next() {
        Batch batch = input.next();
        return batch.hasRows() ? projection.apply(batch) : batch;
    }

    @Override
    public void close() {
        input.close();
    }

    @Override
    public boolean skip(long rows) {
        return plan.expressions().stream().allMatch(Expr.Column.class::isInstance) && input.skip(rows);
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (plan.expressions().get(column) instanceof Expr.Column source) {
            input.restrict(source.index(), filter);
        }
    }
}
