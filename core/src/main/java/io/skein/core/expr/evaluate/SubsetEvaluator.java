package io.skein.core.expr.evaluate;

import io.skein.core.expr.Expr;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.BitSet;

/** Evaluates an expression for some rows of a batch, by gathering the columns that it reads. */
public final class SubsetEvaluator {
    private final Evaluator evaluator;
    private final int[] columns;
    private final Vector[] gathered;
    private final Batch subset;

    public SubsetEvaluator(Expr expr, Bindings bindings) {
        BitSet columnsRead = expr.columns();
        this.evaluator = Evaluators.compile(expr, bindings);
        this.columns = columnsRead.stream().toArray();
        this.gathered = new Vector[columnsRead.length()];
        this.subset = new Batch(gathered);
    }

    /** Row {@code i} of the result is the value for {@code rows[i]}. The rows ascend, and there is at least one. */
    public Vector evaluate(Batch batch, int[] rows, int count) {
        if (count == batch.size()) {
            return evaluator.evaluate(batch);
        }
        for (int column : columns) {
            Vector source = batch.column(column);
            if (gathered[column] == null) {
                gathered[column] = Vector.of(source.layout());
            }
            gathered[column].gather(source, rows, count);
        }
        return evaluator.evaluate(subset.withSize(count));
    }
}
