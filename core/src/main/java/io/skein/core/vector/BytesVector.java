package io.skein.core.vector;

import io.skein.core.host.HeapShare;
import io.skein.core.host.LargeBuffers;
import io.skein.core.host.NotInlined;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Strings of bytes, each a start and a length in one array.
 *
 * <p>The array is the vector's own, or is borrowed, so that a filter, a substring or a dictionary costs no copy. A
 * vector that borrows must be reset before it is written. Rows may overlap and lie in any order.
 */
public final class BytesVector extends Vector {
    /** The array extends this far beyond every value, so that kernels may read and write whole words. */
    public static final int SLACK = 16;

    /** Producers end a batch early at about this many bytes, so that large values do not fill the heap. */
    public static final int BATCH_BYTES = HeapShare.BATCH_BYTES;

    private static final byte[] EMPTY = new byte[SLACK];
    private static final long EIGHT_SPACES = 0x2020202020202020L;

    private byte[] own = EMPTY;
    private byte[] data = EMPTY;
    private int used;
    private int[] starts = {};
    private int[] lengths = {};
    private int[] codes = {};
    private @Nullable Dictionary dictionary;

    @Override
    public Layout layout() {
        return Layout.BYTES;
    }

    public byte[] data() {
        return data;
    }

    public int[] starts() {
        return starts;
    }

    /** At a NULL's position the start and length may lie outside the array. */
    public int[] lengths() {
        return lengths;
    }

    /** How much of its own array the vector has handed out since it was reset. */
    public int usedBytes() {
        return used;
    }

    /** The greatest length among the first so many rows. */
    public int longest(int count) {
        int[] all = lengths;
        boolean[] nulls = hasNulls() ? nulls() : null;
        int longest = 0;
        for (int row = 0; row < count; row++) {
            longest = Math.max(longest, nulls != null && nulls[row] ? 0 : all[row]);
        }
        return longest;
    }

    /** If not null, row {@code i} is also entry {@code codes()[i]} of this. Kernels are free to ignore that. */
    public @Nullable Dictionary dictionary() {
        return dictionary;
    }

    public int[] codes() {
        return codes;
    }

    /** Takes room for bytes that the caller then writes to {@link #data()}, which it may replace; returns its start. */
    public int allocate(long bytes) {
        long end = used + bytes;
        if (end + SLACK > own.length) {
            NotInlined.run(() -> enlargeData(end));
        }
        int start = used;
        used = (int) end;
        return start;
    }

    private void enlargeData(long end) {
        HeapShare.checkVector(end);
        own = LargeBuffers.grow(own, (int) Math.min(Math.max(end, 2L * own.length), HeapShare.VECTOR_BYTES) + SLACK);
        data = own;
    }

    /** Takes room for one row's value, as {@link #allocate(long)} does. */
    public int allocate(int row, int length) {
        int start = allocate(length);
        starts[row] = start;
        lengths[row] = length;
        return start;
    }

    public void setBytes(int row, byte[] source, int start, int length) {
        int at = allocate(row, length);
        System.arraycopy(source, start, data, at, length);
    }

    public void setBytes(int row, byte[] value) {
        setBytes(row, value, 0, value.length);
    }

    public void setString(int row, String value) {
        setBytes(row, value.getBytes(StandardCharsets.UTF_8));
    }

    public String string(int row) {
        return new String(data, starts[row], lengths[row], StandardCharsets.UTF_8);
    }

    /** The eight bytes of {@link #data()} from this offset on, the first of them in the lowest bits. */
    public long word(int offset) {
        return Words.getLong(data, offset);
    }

    /** Whether two rows that are not NULL have the same bytes. */
    public boolean hasSameBytes(int row, BytesVector other, int otherRow) {
        int length = lengths[row];
        if (length != other.lengths[otherRow]) {
            return false;
        }
        int start = starts[row];
        int otherStart = other.starts[otherRow];
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES) {
            if (word(start + at) != other.word(otherStart + at)) {
                return false;
            }
        }
        long tail = word(start + at) ^ other.word(otherStart + at);
        return (tail & ~(-1L << ((length - at) * Byte.SIZE))) == 0;
    }

    /** The row's length without trailing spaces, which mean nothing in a {@code char(n)}. */
    public int unpaddedLength(int row) {
        int start = starts[row];
        int length = lengths[row];
        while (length >= Long.BYTES && word(start + length - Long.BYTES) == EIGHT_SPACES) {
            length -= Long.BYTES;
        }
        while (length > 0 && data[start + length - 1] == ' ') {
            length--;
        }
        return length;
    }

    /** Makes starts and lengths, which the caller writes, refer to another array that has the {@link #SLACK}. */
    public void borrow(byte[] array) {
        data = array;
    }

    /** The codes of a vector that was just reset, for the caller to fill before it calls {@link #decode}. */
    public int[] writableCodes() {
        if (codes.length < starts.length) {
            codes = new int[starts.length];
        }
        return codes;
    }

    /** Points each row at the entry that its code names. A NULL needs a valid code too. */
    public void decode(Dictionary entries, int count) {
        view(entries.values(), codes, count);
        dictionary = entries;
    }

    private void view(BytesVector source, int[] rows, int count) {
        int[] fromStarts = source.starts;
        int[] fromLengths = source.lengths;
        int[] toStarts = starts;
        int[] toLengths = lengths;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            toStarts[i] = fromStarts[row];
            toLengths[i] = fromLengths[row];
        }
        data = source.data;
    }

    @Override
    void clear() {
        // One huge value must not stay on the heap for as long as a prepared statement lives.
        if (own.length > 8 * BATCH_BYTES) {
            own = EMPTY;
        }
        data = own;
        used = 0;
        dictionary = null;
    }

    @Override
    void grow(int capacity) {
        starts = Arrays.copyOf(starts, capacity);
        lengths = Arrays.copyOf(lengths, capacity);
    }

    @Override
    Object value(int row) {
        return Bytes.copyOf(data, starts[row], lengths[row]);
    }

    @Override
    void setValue(int row, Object datum) {
        setBytes(row, ((Bytes) datum).array());
    }

    @Override
    void repeatFirst(int count) {
        Arrays.fill(starts, 0, count, starts[0]);
        Arrays.fill(lengths, 0, count, lengths[0]);
    }

    @Override
    void gatherValues(Vector source, int[] rows, int count) {
        BytesVector from = (BytesVector) source;
        view(from, rows, count);
        dictionary = from.dictionary;
        if (dictionary != null) {
            int[] toCodes = writableCodes();
            int[] fromCodes = from.codes;
            for (int i = 0; i < count; i++) {
                toCodes[i] = fromCodes[rows[i]];
            }
        }
    }

    @Override
    void scatterValues(Vector source, int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            copyRow(rows[i], source, i);
        }
    }

    @Override
    void copyValues(int at, Vector source, int from, int count) {
        for (int i = 0; i < count; i++) {
            copyRow(at + i, source, from + i);
        }
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        BytesVector from = (BytesVector) source;
        setBytes(row, from.data, from.starts[sourceRow], from.lengths[sourceRow]);
    }
}
