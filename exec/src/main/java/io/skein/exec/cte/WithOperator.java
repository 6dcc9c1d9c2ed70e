package io.skein.exec.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.function.Predicate;

/**
 * Runs an input whose scans read a CTE. The CTE's query goes only as far as they read, unless it writes or workers read
 * it: then it runs to its end first.
 */
public final class WithOperator implements Operator {
    private final KeptRows rows;
    private final Operator input;
    private final boolean writes;
    private final boolean runsFirst;

    public WithOperator(Plan.With plan, Participant participant) {
        this.rows = new KeptRows(plan.query(), participant);
        this.input = participant.withCommonTable(plan.cte(), rows).operator(plan.input());
        this.writes = contains(plan.query(), WithOperator::isWrite);
        this.runsFirst = writes || contains(plan.input(), node -> gathersScanOf(node, plan.cte()));
    }

    @Override
    public Batch next() {
        if (runsFirst && !rows.complete()) {
            return Batch.PENDING;
        }
        if (writes) {
            rows.throwIfFailed();
        }
        return input.next();
    }

    @Override
    public void close() {
        input.close();
        rows.close();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        input.restrict(column, filter);
    }

    private static boolean isWrite(Plan node) {
        return node instanceof Plan.Insert || node instanceof Plan.Update || node instanceof Plan.Delete;
    }

    private static boolean gathersScanOf(Plan node, int cte) {
        return (node instanceof Plan.Gather || node instanceof Plan.GatherMerge)
                && contains(node, below -> below instanceof Plan.CteScan scan && scan.cte() == cte);
    }

    private static boolean contains(Plan tree, Predicate<Plan> wanted) {
        return wanted.test(tree) || tree.inputs().stream().anyMatch(input -> contains(input, wanted));
    }
}
