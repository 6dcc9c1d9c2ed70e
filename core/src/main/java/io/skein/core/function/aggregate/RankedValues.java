package io.skein.core.function.aggregate;

import io.skein.core.vector.Vector;

/** The values of one group that are not NULL, which can be asked for by their place in the group's order. */
public interface RankedValues {
    long count();

    /** Writes the value of this rank, from 0. */
    void copy(long rank, Vector target, int row);

    /** Writes the most frequent value, or the first of several. */
    void copyMostFrequent(Vector target, int row);
}
