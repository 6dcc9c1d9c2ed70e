package io.skein.exec.source.parquet;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Words;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/** Numbers the distinct values of a chunk, which lie in a buffer as a page would hold them. */
final class DictionaryEncoder {
    private static final long MIXER = 0x9E3779B97F4A7C15L;
    private static final int MOST_ENTRIES = 1 << 15;

    private final TextBuffer plain;
    private final IntArrayList codes;

    /** A code plus one, or 0 where it is free. */
    private final int[] slots;

    private final long[] keys;
    private final int[] starts;
    private final int[] lengths;
    private int size;

    DictionaryEncoder(TextBuffer plain, int rows) {
        int most = Math.min(rows / 5, MOST_ENTRIES);
        this.codes = new IntArrayList(rows, -1);
        this.plain = plain;
        this.slots = new int[4 * Integer.highestOneBit(most + 1)];
        this.keys = new long[most];
        this.starts = new int[most];
        this.lengths = new int[most];
    }

    /** Returns false if there are too many distinct values for a dictionary to pay. */
    boolean add(int start, int length) {
        byte[] data = plain.data();
        long hash = length;
        int at = start;
        for (; at + Long.BYTES <= start + length; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ Words.getLong(data, at)) * MIXER, 29);
        }
        for (; at < start + length; at++) {
            hash = hash * 257 + data[at];
        }
        return add(hash, false, start, length);
    }

    /** @param exact whether values are equal if their keys are */
    boolean add(long key, boolean exact, int start, int length) {
        int mask = slots.length - 1;
        int slot = (int) (((key ^ (key >>> 32)) * MIXER) >>> 40) & mask;
        for (int code = slots[slot] - 1; code >= 0; code = slots[slot] - 1) {
            if (keys[code] == key
                    && (exact
                            || Arrays.equals(
                                    plain.data(),
                                    start,
                                    start + length,
                                    plain.data(),
                                    starts[code],
                                    starts[code] + lengths[code]))) {
                codes.addInt(code);
                return true;
            }
            slot = (slot + 1) & mask;
        }
        if (size == keys.length) {
            return false;
        }
        keys[size] = key;
        starts[size] = start;
        lengths[size] = length;
        codes.addInt(size);
        slots[slot] = ++size;
        return true;
    }

    int size() {
        return size;
    }

    IntArrayList codes() {
        return codes;
    }

    void writeEntries(TextBuffer out) {
        for (int code = 0; code < size; code++) {
            out.append(plain.data(), starts[code], lengths[code]);
        }
    }
}
