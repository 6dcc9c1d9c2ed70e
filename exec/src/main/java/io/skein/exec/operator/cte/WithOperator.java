package io.skein.exec.operator.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Execution;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;

/**
 * Runs an input whose scans read a CTE. The CTE's query goes only as far as they read, but to its end first if
 * workers read it. If it writes, what is left of it runs after the main statement, as in PostgreSQL.
 */
public final class WithOperator implements Operator {
    private final KeptRows rows;
    private final Operator input;
    private final Execution execution;
    private final boolean writes;
    private final boolean runsFirst;
    private boolean started;

    public WithOperator(Plan.With plan, Participant participant) {
        this.rows = new KeptRows(plan.query(), participant);
        this.input = participant.withCommonTable(plan.cte(), rows).operator(plan.input());
        this.execution = participant.execution();
        this.writes = plan.query().contains(Plan::isWrite);
        this.runsFirst = plan.input().contains(node -> gathersScanOf(node, plan.cte()));
    }

    @Override
    public Batch next() {
        if (writes && !started) {
            execution.finishLater(this::finishWriting);
        }
        started = true;
        return runsFirst && !rows.complete() ? Batch.PENDING : input.next();
    }

    @Override
    public void close() {
        input.close();
        rows.close();
        started = false;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }

    /** Returns false if it has to wait. */
    private boolean finishWriting() {
        boolean complete = rows.complete();
        rows.throwIfFailed();
        return complete;
    }

    private static boolean gathersScanOf(Plan node, int cte) {
        return (node instanceof Plan.Gather || node instanceof Plan.GatherMerge)
                && node.contains(below -> below instanceof Plan.CteScan scan && scan.cte() == cte);
    }
}
