package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** {@code NOT}. */
final class NotEvaluator implements Evaluator {
    private final Evaluator operand;
    private final LongVector result = new LongVector();

    NotEvaluator(Evaluator operand) {
        this.operand = operand;
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        LongVector truth = (LongVector) operand.evaluate(batch);
        result.reset(count);
        result.addNulls(truth, count);
        long[] in = truth.values();
        long[] out = result.values();
        for (int row = 0; row < count; row++) {
            out[row] = in[row] ^ 1;
        }
        return result;
    }
}
