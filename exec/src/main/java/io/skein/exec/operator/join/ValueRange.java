package io.skein.exec.operator.join;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** What some values of a fixed width have in common, which decides how narrowly they can be kept. */
final class ValueRange {
    private static final int UNSET = -1;

    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private int scale = UNSET;
    private boolean mixed;
    private boolean hasNulls;

    /** Above the greatest if there is no value. */
    long least() {
        return least;
    }

    long greatest() {
        return greatest;
    }

    /** Of decimals that are not mixed. */
    int scale() {
        return Math.max(scale, 0);
    }

    /** Whether they are decimals that no one scale serves. */
    boolean isMixed() {
        return mixed;
    }

    boolean hasNulls() {
        return hasNulls;
    }

    void include(Vector values, int count) {
        hasNulls |= values.hasNulls();
        if (values instanceof LongVector integers) {
            widen(integers.values(), values, count);
        } else if (values instanceof DecimalVector decimals) {
            mixed |= !decimals.isUniform();
            includeScale(decimals.uniformScale());
            widen(decimals.unscaled(), values, count);
        }
    }

    void include(ValueRange other) {
        least = Math.min(least, other.least);
        greatest = Math.max(greatest, other.greatest);
        hasNulls |= other.hasNulls;
        mixed |= other.mixed;
        if (other.scale != UNSET) {
            includeScale(other.scale);
        }
    }

    private void includeScale(int other) {
        mixed |= scale != UNSET && scale != other;
        scale = other;
    }

    private void widen(long[] words, Vector values, int count) {
        boolean[] nulls = values.nulls();
        long low = least;
        long high = greatest;
        for (int row = 0; row < count; row++) {
            if (!nulls[row]) {
                low = Math.min(low, words[row]);
                high = Math.max(high, words[row]);
            }
        }
        least = low;
        greatest = high;
    }
}
