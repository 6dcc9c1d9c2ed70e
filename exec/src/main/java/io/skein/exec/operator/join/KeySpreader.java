package io.skein.exec.operator.join;

import io.skein.core.type.compare.RowHasher;

/**
 * Turns the code of a key into the hash that a table is indexed by. Different codes always give different hashes.
 *
 * <p>Integer keys that lie close together are stretched over the range of hashes in their order. They then seldom share a
 * bucket, and an input that is clustered by them, as tables tend to be, goes through the table in sequence.
 *
 * @param stretch odd, or 0 to mix the codes instead
 */
record KeySpreader(long least, long stretch) {
    static final KeySpreader MIXED = new KeySpreader(0, 0);

    /** However the keys cluster, a bucket then holds no more than this many different ones. */
    private static final long MOST_VALUES_PER_ROW = 128;

    /** For so many rows whose codes are their keys, within these bounds. */
    static KeySpreader of(long rows, long least, long greatest) {
        long span = greatest - least;
        boolean dense = span > 0 && span / MOST_VALUES_PER_ROW < rows;
        return dense ? new KeySpreader(least, (Long.divideUnsigned(-1, span + 1) - 1) | 1) : MIXED;
    }

    long hash(long code) {
        return stretch == 0 ? RowHasher.combine(0, code) : (code - least) * stretch;
    }
}
