package io.skein.core.storage.chunk;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;
import java.util.Arrays;

/** Finds the distinct strings of a vector, and gives up as soon as a dictionary would not pay. */
final class DictionaryBuilder {
    private static final int LEAST_ROWS_PER_ENTRY = 6;
    private static final int MOST_BYTES = 1 << 18;

    private final BytesVector strings;
    private final int[] codes;
    private final int[] firstRows;

    /** Each holds a code plus one. */
    private final char[] slots;

    private int size;
    private long bytes;
    private boolean abandoned;

    DictionaryBuilder(BytesVector strings, int rows) {
        this.strings = strings;
        this.codes = new int[rows];
        this.firstRows = new int[rows / LEAST_ROWS_PER_ENTRY];
        this.slots = new char[Integer.highestOneBit(firstRows.length + 1) * 4];
    }

    static long hash(byte[] padded, int start, int length) {
        long hash = length;
        int at = start;
        int left = length;
        for (; left >= Long.BYTES; left -= Long.BYTES, at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ Words.getLong(padded, at)) * 0x9E37_79B9_7F4A_7C15L, 29);
        }
        return DistinctSketch.hash(hash * 31 + (Words.getLong(padded, at) & ~(-1L << (left * Byte.SIZE))));
    }

    void add(int row, long hash) {
        if (abandoned) {
            return;
        }
        int mask = slots.length - 1;
        int slot = (int) (hash >>> Integer.SIZE) & mask;
        while (slots[slot] != 0) {
            if (same(firstRows[slots[slot] - 1], row)) {
                codes[row] = slots[slot] - 1;
                return;
            }
            slot = (slot + 1) & mask;
        }
        bytes += strings.lengths()[row];
        abandoned = size == firstRows.length || bytes > MOST_BYTES;
        if (!abandoned) {
            firstRows[size] = row;
            codes[row] = size++;
            slots[slot] = (char) size;
        }
    }

    boolean pays() {
        return !abandoned && size > 0;
    }

    int size() {
        return size;
    }

    /** That of a NULL is 0. */
    int code(int row) {
        return codes[row];
    }

    BytesVector entries() {
        BytesVector entries = new BytesVector();
        entries.gather(strings, firstRows, size);
        return entries;
    }

    private boolean same(int left, int right) {
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] lengths = strings.lengths();
        return Arrays.equals(
                data, starts[left], starts[left] + lengths[left], data, starts[right], starts[right] + lengths[right]);
    }
}
