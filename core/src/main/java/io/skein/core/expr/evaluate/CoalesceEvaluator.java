package io.skein.core.expr.evaluate;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;

/** {@code COALESCE}. */
final class CoalesceEvaluator implements Evaluator {
    private final SubsetEvaluator[] operands;
    private final Selection open = new Selection();
    private final Vector result;

    CoalesceEvaluator(SqlType type, SubsetEvaluator[] operands) {
        this.operands = operands;
        this.result = Vector.of(type);
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        int[] rows = open.range(0, count);
        result.reset(count);
        for (int operand = 0; operand < operands.length && count > 0; operand++) {
            Vector values = operands[operand].evaluate(batch, rows, count);
            if (operand == 0 && !values.hasNulls()) {
                return values;
            }
            result.scatter(values, rows, count);
            int left = 0;
            for (int i = 0; i < count; i++) {
                rows[left] = rows[i];
                left += values.isNull(i) ? 1 : 0;
            }
            count = left;
        }
        return result;
    }
}
