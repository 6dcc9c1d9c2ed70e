package io.skein.exec.operator.basic;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.DeferredValue;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.schedule.Job;
import org.jspecify.annotations.Nullable;

/**
 * Puts the value of a scalar subquery in its slot, and then runs the input that uses it. A subquery whose running could
 * be observed waits until its value is first read, as in PostgreSQL.
 */
public final class InitPlanOperator implements Operator {
    private final int slot;
    private final Participant participant;
    private final Operator subquery;
    private final Operator input;

    private final boolean onDemand;
    private boolean started;
    private long rows;
    private @Nullable Object value;

    public InitPlanOperator(Plan.InitPlan plan, Participant participant) {
        this.slot = plan.slot();
        this.participant = participant;
        this.subquery = participant.operator(plan.subquery());
        this.input = participant.operator(plan.input());
        // Workers get a copy of the slots when they start, and could not run the subquery themselves.
        this.onDemand = participant.isOrderSensitive(plan.subquery())
                && !plan.input().contains(node -> node instanceof Plan.Gather || node instanceof Plan.GatherMerge);
    }

    /** The error of a scalar subquery with a second row. */
    public static SqlError secondRow() {
        return SqlState.CARDINALITY_VIOLATION.error("more than one row returned by a subquery used as an expression");
    }

    @Override
    public Batch next() {
        if (!started) {
            if (onDemand) {
                participant.setParameter(slot, new DeferredValue(this::evaluateNow));
            } else if (!evaluate()) {
                return Batch.PENDING;
            }
            started = true;
        }
        return input.next();
    }

    @Override
    public void close() {
        input.close();
        subquery.close();
        participant.setParameter(slot, null);
        started = false;
        rows = 0;
        value = null;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }

    /** An expression cannot answer that it has to wait, so this runs the subquery to its end. */
    private void evaluateNow() {
        Job job = participant.execution().context().job();
        while (!evaluate()) {
            job.helpUntilWoken();
        }
        // The waiting may have used up a wake-up that was meant for another operator.
        participant.strand().wake();
    }

    /** Returns false if it has to wait. */
    private boolean evaluate() {
        if (!readSubquery()) {
            return false;
        }
        subquery.close();
        participant.setParameter(slot, value);
        return true;
    }

    /** Returns whether the value is known. PostgreSQL runs a subquery only if it is used, so an error waits for that. */
    private boolean readSubquery() {
        try {
            Batch batch = subquery.next();
            for (; batch.hasRows(); batch = subquery.next()) {
                rows += batch.size();
                if (rows > 1) {
                    throw secondRow();
                }
                value = batch.column(0).get(0);
            }
            return batch.isEnd();
        } catch (SqlError error) {
            participant.strand().checkCancelled();
            value = error;
            return true;
        }
    }
}
