package io.skein.core.type.key;

import static io.skein.core.vector.Words.HIGH_BITS;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/** Text: each byte plus two, and then {@code 01}. No byte of UTF-8 exceeds {@code F4}, so nothing needs escaping. */
final class TextColumn extends KeyColumn {
    private static final long SHIFT = 2 * Words.LOW_BITS;
    private static final int TERMINATOR = 0x01;

    private final boolean padded;

    TextColumn(SortKey key, boolean padded) {
        super(key);
        this.padded = padded;
    }

    @Override
    void measure(Vector values, int count, int[] sizes) {
        int[] lengths = ((BytesVector) values).lengths();
        boolean[] nulls = values.nulls();
        for (int row = 0; row < count; row++) {
            sizes[row] += nulls[row] ? 1 : lengths[row] + 1;
        }
    }

    @Override
    void write(Vector values, int count, byte[] data, int[] cursors) {
        BytesVector texts = (BytesVector) values;
        byte[] source = texts.data();
        int[] starts = texts.starts();
        int[] lengths = texts.lengths();
        boolean[] nulls = values.nulls();
        for (int row = 0; row < count; row++) {
            if (nulls[row]) {
                data[cursors[row]++] = nullByte;
            } else {
                int length = padded ? texts.unpaddedLength(row) : lengths[row];
                cursors[row] = put(source, starts[row], length, data, cursors[row]);
            }
        }
    }

    private int put(byte[] source, int start, int length, byte[] data, int at) {
        for (int i = 0; i < length; i += Long.BYTES) {
            long word = Words.getBigEndian(source, start + i);
            // Adds without carries between bytes, since those after the value are arbitrary.
            Words.putBigEndian(data, at + i, ((word & ~HIGH_BITS) + SHIFT) ^ (word & HIGH_BITS) ^ flip);
        }
        data[at + length] = (byte) (TERMINATOR ^ flip);
        return at + length + 1;
    }

    @Override
    boolean isReversible() {
        return !padded;
    }

    @Override
    void read(byte[] data, int[] cursors, int count, Vector values) {
        BytesVector texts = (BytesVector) values;
        texts.borrow(data);
        int[] starts = texts.starts();
        int[] lengths = texts.lengths();
        for (int row = 0; row < count; row++) {
            int start = cursors[row];
            int end = start;
            if (data[start] == nullByte) {
                values.setNull(row);
            } else {
                end = restore(data, start);
            }
            starts[row] = start;
            lengths[row] = end - start;
            cursors[row] = end + 1;
        }
    }

    /** Turns an encoding back into its text, in place, and returns the position of the terminator. */
    private int restore(byte[] data, int start) {
        int at = start;
        long word = Words.getBigEndian(data, at) ^ flip;
        while (((word - SHIFT) & ~word & HIGH_BITS) == 0) {
            Words.putBigEndian(data, at, word - SHIFT);
            at += Long.BYTES;
            word = Words.getBigEndian(data, at) ^ flip;
        }
        for (; word >>> 56 != TERMINATOR; word <<= Byte.SIZE) {
            data[at++] = (byte) ((word >>> 56) - 2);
        }
        return at;
    }
}
