package io.skein.exec.operator.aggregate;

import java.util.Arrays;

/** The stretches of keys that one participant has met, one for each batch. They ascend. */
final class KeySpans {
    /** Beyond this the last span grows instead, which is safe, since it only claims more. */
    private static final int MOST_SPANS = 1 << 14;

    private long[] bounds = new long[16];
    private int size;

    void add(long least, long greatest) {
        if (size < MOST_SPANS) {
            if (2 * size == bounds.length) {
                bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            }
            bounds[2 * size++] = least;
        }
        bounds[2 * size - 1] = greatest;
    }

    int size() {
        return size;
    }

    long least(int span) {
        return bounds[2 * span];
    }

    long greatest(int span) {
        return bounds[2 * span + 1];
    }
}
