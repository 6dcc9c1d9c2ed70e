package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** {@code IS NULL}. */
final class IsNullEvaluator implements Evaluator {
    private final Evaluator operand;
    private final LongVector result = new LongVector();

    IsNullEvaluator(Evaluator operand) {
        this.operand = operand;
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        boolean[] nulls = operand.evaluate(batch).nulls();
        result.reset(count);
        long[] out = result.values();
        for (int row = 0; row < count; row++) {
            out[row] = nulls[row] ? 1 : 0;
        }
        return result;
    }
}
