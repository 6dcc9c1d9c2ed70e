package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;

/** Lists the pairs of a left batch and a table that may match, a batch at a time. It serves one thread. */
abstract class PairFinder {
    private int[] leftRows = {};
    private int[] positions = {};

    abstract void start(Batch left);

    abstract boolean hasMore();

    /** Whether each left row is listed once at most, and in its order. */
    abstract boolean keepsLeftOrder();

    /** Finds up to so many pairs, and returns how many. */
    abstract int findAll(int capacity);

    /** As {@link #findAll}, but may leave out the rows that are settled. */
    abstract int findSome(int capacity, LeftMatches matches);

    final int[] leftRows() {
        return leftRows;
    }

    /** Of the right rows. */
    final int[] positions() {
        return positions;
    }

    /** Keeps only the pairs with these numbers, which ascend. */
    final void retain(int[] selected, int count) {
        for (int i = 0; i < count; i++) {
            leftRows[i] = leftRows[selected[i]];
            positions[i] = positions[selected[i]];
        }
    }

    final void makeRoom(int capacity) {
        if (leftRows.length < capacity) {
            leftRows = new int[capacity];
            positions = new int[capacity];
        }
    }
}
