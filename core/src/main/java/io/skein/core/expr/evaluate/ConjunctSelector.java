package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;

/** Narrows the rows by one conjunct after another. */
final class ConjunctSelector implements Selector {
    private final SubsetEvaluator[] conjuncts;

    ConjunctSelector(SubsetEvaluator[] conjuncts) {
        this.conjuncts = conjuncts;
    }

    @Override
    public int select(Batch batch, int[] rows) {
        int count = batch.size();
        for (int row = 0; row < count; row++) {
            rows[row] = row;
        }
        for (int i = 0; i < conjuncts.length && count > 0; i++) {
            count = keepTrue((LongVector) conjuncts[i].evaluate(batch, rows, count), rows, count);
        }
        return count;
    }

    private static int keepTrue(LongVector truth, int[] rows, int count) {
        long[] values = truth.values();
        int kept = 0;
        if (truth.hasNulls()) {
            boolean[] nulls = truth.nulls();
            for (int i = 0; i < count; i++) {
                rows[kept] = rows[i];
                kept += nulls[i] ? 0 : (int) values[i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                rows[kept] = rows[i];
                kept += (int) values[i];
            }
        }
        return kept;
    }
}
