package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;

/** Finds the rows for which a condition is true. It serves one thread at a time. */
public interface Selector {
    /** Writes their numbers, ascending, to an array with room for the batch's size, and returns how many. */
    int select(Batch batch, int[] rows);
}
