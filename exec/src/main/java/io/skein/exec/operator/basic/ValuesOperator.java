package io.skein.exec.operator.basic;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.List;

/** Yields rows of expressions. */
public final class ValuesOperator implements Operator {
    private final Plan.Values plan;
    private final Participant participant;
    private final Batch oneRow = Batch.oneRow();
    private final Batch output;

    /** By row, made when first needed: a list of ten thousand constants needs none. */
    private final Evaluator[][] evaluators;

    private int nextRow;

    public ValuesOperator(Plan.Values plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.output = Batch.of(plan.types());
        this.evaluators = new Evaluator[plan.rows().size()][];
    }

    @Override
    public Batch next() {
        int count = Math.min(participant.batchSize(), evaluators.length - nextRow);
        if (count == 0) {
            return Batch.END;
        }
        participant.strand().checkCancelled();
        output.reset(count);
        for (int row = 0; row < count; row++) {
            fill(row, nextRow++);
        }
        return output.withSize(count);
    }

    @Override
    public void close() {
        nextRow = 0;
    }

    private void fill(int row, int planRow) {
        List<Expr> cells = plan.rows().get(planRow);
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) instanceof Expr.Constant constant) {
                output.column(column).set(row, constant.value());
            } else {
                output.column(column).copyRow(row, evaluator(planRow, column).evaluate(oneRow), 0);
            }
        }
    }

    private Evaluator evaluator(int planRow, int column) {
        if (evaluators[planRow] == null) {
            evaluators[planRow] = new Evaluator[output.width()];
        }
        Evaluator[] ofRow = evaluators[planRow];
        if (ofRow[column] == null) {
            ofRow[column] = Evaluators.compile(plan.rows().get(planRow).get(column), participant);
        }
        return ofRow[column];
    }
}
