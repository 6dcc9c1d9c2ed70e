package io.skein.exec.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.buffer.BatchSpool;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import org.jspecify.annotations.Nullable;

/** Runs a CTE's query to its end, and then the input whose scans read its rows. */
public final class WithOperator implements Operator {
    private final Plan.With plan;
    private final Participant participant;
    private final Operator query;
    private final Operator input;
    private @Nullable BatchSpool rows;
    private boolean complete;

    public WithOperator(Plan.With plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.query = participant.operator(plan.query());
        this.input = participant.operator(plan.input());
    }

    @Override
    public Batch next() {
        if (rows == null) {
            rows = participant.spool(plan.query().types());
        }
        while (!complete) {
            Batch batch = query.next();
            if (batch.isPending()) {
                return batch;
            }
            rows.append(batch);
            if (batch.isEnd()) {
                query.close();
                participant.setCommonTable(plan.cte(), rows);
                complete = true;
            }
        }
        return input.next();
    }

    @Override
    public void close() {
        input.close();
        query.close();
        if (rows != null) {
            rows.close();
            rows = null;
        }
        complete = false;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }
}
