package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** {@code IN} over constants. */
final class InEvaluator implements Evaluator {
    private final Evaluator operand;
    private final ValueSet set;
    private final LongVector result = new LongVector();

    InEvaluator(Evaluator operand, ValueSet set) {
        this.operand = operand;
        this.set = set;
    }

    @Override
    public Vector evaluate(Batch batch) {
        set.test(operand.evaluate(batch), batch.size(), result);
        return result;
    }
}
