package io.skein.core.storage.chunk;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives codes to the strings of a column as they come, until there are too many distinct ones for a dictionary. */
final class DictionaryBuilder {
    private static final int LEAST_ROWS_PER_ENTRY = 3;

    /** Codes have two bytes, and a chunk has no more rows than they can number. */
    private static final int MOST_ENTRIES = (1 << Character.SIZE) / LEAST_ROWS_PER_ENTRY;

    /** Whoever scans a chunk holds its whole dictionary on the heap. */
    private static final int MOST_BYTES = 1 << 20;

    private static final int FIRST_ENTRIES = 16;
    private static final int SLOTS_PER_ENTRY = 4;
    private static final int FULL = -1;

    private final BytesVector entries = new BytesVector();
    private long[] hashes = new long[FIRST_ENTRIES];
    private int size;

    /** Each holds a code plus one. */
    private char[] slots = new char[SLOTS_PER_ENTRY * FIRST_ENTRIES];

    private char[] codes = {};
    private int rows;
    private long valueBytes;

    /** The dictionary of the rows that came last, and for each of its entries that has occurred, our code plus one. */
    private @Nullable Dictionary arriving;

    private char[] translation = {};

    static long hash(byte[] padded, int start, int length) {
        long hash = length;
        int at = start;
        int left = length;
        for (; left >= Long.BYTES; left -= Long.BYTES, at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ Words.getLong(padded, at)) * 0x9E37_79B9_7F4A_7C15L, 29);
        }
        return DistinctSketch.hash(hash * 31 + (Words.getLong(padded, at) & ~(-1L << (left * Byte.SIZE))));
    }

    /** Whether a dictionary is worth having for so many distinct strings among so many rows. */
    static boolean pays(double distinct, int rows) {
        return distinct > 0 && distinct * LEAST_ROWS_PER_ENTRY <= rows;
    }

    /** Adds a range of rows and returns true; or, if the dictionary would grow too large, adds none of them. */
    boolean add(BytesVector strings, int from, int count) {
        if (rows + count > codes.length) {
            codes = Arrays.copyOf(codes, Math.max(rows + count, 2 * codes.length));
        }
        Dictionary given = strings.dictionary();
        boolean added = (given != null && given.size() <= 1 << Character.SIZE)
                ? translate(strings, given, from, count)
                : lookUp(strings, from, count);
        if (added) {
            rows += count;
            valueBytes += PackedStrings.valueBytes(strings, from, count);
        }
        return added;
    }

    void clear() {
        entries.reset(0);
        Arrays.fill(slots, (char) 0);
        size = 0;
        rows = 0;
        valueBytes = 0;
        arriving = null;
    }

    int size() {
        return size;
    }

    BytesVector entries() {
        return entries;
    }

    /** By row. That of a NULL is 0. */
    char[] codes() {
        return codes;
    }

    /** What the rows take once they are decoded. */
    long valueBytes() {
        return valueBytes;
    }

    /** Tells a header of each distinct string. */
    void describeTo(ChunkHeader header) {
        for (int code = 0; code < size; code++) {
            header.observe(OrderKeys.of(entries.data(), entries.starts()[code], entries.lengths()[code]), hashes[code]);
        }
    }

    private boolean lookUp(BytesVector strings, int from, int count) {
        boolean[] nulls = strings.nulls();
        for (int i = 0; i < count; i++) {
            int code = nulls[from + i] ? 0 : codeOf(strings, from + i);
            if (code == FULL) {
                return false;
            }
            codes[rows + i] = (char) code;
        }
        return true;
    }

    /** Rows that come with codes need a look-up only for the first of each. */
    private boolean translate(BytesVector strings, Dictionary given, int from, int count) {
        if (!given.equals(arriving)) {
            arriving = given;
            translation = translation.length < given.size() ? new char[given.size()] : translation;
            Arrays.fill(translation, 0, given.size(), (char) 0);
        }
        boolean[] nulls = strings.nulls();
        int[] theirs = strings.codes();
        char[] known = translation;
        char[] ours = codes;
        int shift = rows - from;
        for (int row = from; row < from + count; row++) {
            int code = nulls[row] ? 0 : known[theirs[row]] - 1;
            if (code < 0) {
                code = codeOf(strings, row);
                if (code == FULL) {
                    return false;
                }
                known[theirs[row]] = (char) (code + 1);
            }
            ours[shift + row] = (char) code;
        }
        return true;
    }

    private int codeOf(BytesVector strings, int row) {
        byte[] data = strings.data();
        int start = strings.starts()[row];
        int length = strings.lengths()[row];
        long hash = hash(data, start, length);
        int mask = slots.length - 1;
        for (int slot = firstSlot(hash); slots[slot] != 0; slot = (slot + 1) & mask) {
            int code = slots[slot] - 1;
            if (hashes[code] == hash && isEntry(code, data, start, length)) {
                return code;
            }
        }
        return addEntry(data, start, length, hash);
    }

    /** Two strings of one length that are shorter than a word never have the same hash, so they need no comparison. */
    private boolean isEntry(int code, byte[] data, int start, int length) {
        int at = entries.starts()[code];
        return entries.lengths()[code] == length
                && (length < Long.BYTES || Arrays.equals(entries.data(), at, at + length, data, start, start + length));
    }

    private int addEntry(byte[] data, int start, int length, long hash) {
        if (size == MOST_ENTRIES || length > MOST_BYTES - entries.usedBytes()) {
            return FULL;
        }
        if (size == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * size);
            slots = new char[SLOTS_PER_ENTRY * hashes.length];
            for (int code = 0; code < size; code++) {
                place(code);
            }
        }
        entries.ensureCapacity(size + 1);
        entries.setBytes(size, data, start, length);
        hashes[size] = hash;
        place(size);
        return size++;
    }

    private void place(int code) {
        int slot = firstSlot(hashes[code]);
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = (char) (code + 1);
    }

    private int firstSlot(long hash) {
        return (int) (hash >>> Integer.SIZE) & (slots.length - 1);
    }
}
