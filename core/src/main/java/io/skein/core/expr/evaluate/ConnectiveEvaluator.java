package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;

/** {@code AND} or {@code OR}. A row is settled by the first operand that is false, or true. */
final class ConnectiveEvaluator implements Evaluator {
    private final long settling;
    private final SubsetEvaluator[] operands;
    private final Selection open = new Selection();
    private final LongVector result = new LongVector();

    ConnectiveEvaluator(boolean or, SubsetEvaluator[] operands) {
        this.settling = or ? 1 : 0;
        this.operands = operands;
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        int[] rows = open.range(0, count);
        result.reset(count);
        for (int i = 0; i < operands.length && count > 0; i++) {
            LongVector truth = (LongVector) operands[i].evaluate(batch, rows, count);
            count = truth.hasNulls() || result.hasNulls()
                    ? settleWithNulls(truth, rows, count)
                    : settle(truth, rows, count);
        }
        return result;
    }

    private int settle(LongVector truth, int[] rows, int count) {
        long[] in = truth.values();
        long[] out = result.values();
        int left = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            out[row] = in[i];
            rows[left] = row;
            left += (int) (in[i] ^ settling);
        }
        return left;
    }

    private int settleWithNulls(LongVector truth, int[] rows, int count) {
        long[] in = truth.values();
        long[] out = result.values();
        boolean[] unknown = result.writableNulls();
        int left = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            out[row] = in[i];
            if (truth.isNull(i) || in[i] != settling) {
                unknown[row] |= truth.isNull(i);
                rows[left++] = row;
            } else {
                unknown[row] = false;
            }
        }
        return left;
    }
}
