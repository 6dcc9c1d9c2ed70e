package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;

/** The layout of what a sort moves about: for each row, a word of its key and its reference, side by side in a block. */
final class Entries {
    static final int BYTES = 2 * Long.BYTES;

    private Entries() {}

    static long word(Block entries, int index) {
        return entries.getLong((long) index * BYTES);
    }

    static long row(Block entries, int index) {
        return entries.getLong((long) index * BYTES + Long.BYTES);
    }

    static void put(Block entries, int index, long word, long row) {
        entries.putLong((long) index * BYTES, word);
        entries.putLong((long) index * BYTES + Long.BYTES, row);
    }

    static void copy(Block source, Block target, int from, int to) {
        source.copyTo((long) from * BYTES, target, (long) from * BYTES, (long) (to - from) * BYTES);
    }
}
