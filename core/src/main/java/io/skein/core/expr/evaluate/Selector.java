package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;

/** Finds the rows for which a condition is true, by one conjunct after another. It serves one thread at a time. */
public final class Selector {
    private final SubsetEvaluator[] conjuncts;

    Selector(SubsetEvaluator[] conjuncts) {
        this.conjuncts = conjuncts;
    }

    /** Writes their numbers, ascending, to an array with room for the batch's size, and returns how many. */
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
