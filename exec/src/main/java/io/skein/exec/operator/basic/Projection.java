package io.skein.exec.operator.basic;

import io.skein.core.expr.Expr;
import io.skein.core.expr.StatefulCalls;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes the columns of one batch from another. */
public final class Projection {
    private final Evaluator[] evaluators;
    private final Batch output;
    private final @Nullable RowByRow rowByRow;

    public Projection(List<Expr> expressions, Bindings bindings) {
        this.evaluators = Evaluators.compileAll(expressions, bindings);
        this.output = new Batch(new Vector[evaluators.length]);
        this.rowByRow = StatefulCalls.in(expressions).interleave() ? new RowByRow(expressions) : null;
    }

    /** The result may share the input's vectors, and lasts until the next call. */
    public Batch apply(Batch input) {
        return rowByRow == null || input.size() == 1 ? byColumn(input) : rowByRow.apply(input, this::byColumn);
    }

    private Batch byColumn(Batch input) {
        Vector[] columns = output.columns();
        for (int column = 0; column < columns.length; column++) {
            columns[column] = evaluators[column].evaluate(input);
        }
        return output.withSize(input.size());
    }
}
