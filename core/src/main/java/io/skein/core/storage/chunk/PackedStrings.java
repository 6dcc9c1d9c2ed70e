package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.vector.BytesVector;
import java.util.Arrays;

/**
 * Strings side by side in a block: their common length or -1, then where each starts unless they have a common length,
 * then their bytes.
 */
public final class PackedStrings {
    private static final int VARYING = -1;

    private final Block block;
    private final int length;
    private final long starts;
    private final long data;

    public PackedStrings(Block block, long offset, int count) {
        this.block = block;
        this.length = block.getInt(offset);
        this.starts = offset + Integer.BYTES;
        this.data = offset + headerBytes(length, count);
    }

    /** The size of the image of a vector's first rows. A NULL is stored as an empty string. */
    public static long bytes(BytesVector strings, int count) {
        return headerBytes(commonLength(strings, count), count) + valueBytes(strings, 0, count);
    }

    /** The sum of the lengths of a range of rows. */
    static long valueBytes(BytesVector strings, int from, int count) {
        int[] lengths = strings.lengths();
        boolean[] nulls = strings.hasNulls() ? strings.nulls() : null;
        long bytes = 0;
        for (int row = from; row < from + count; row++) {
            bytes += nulls != null && nulls[row] ? 0 : lengths[row];
        }
        return bytes;
    }

    public static void write(BytesVector strings, int count, Block block, long offset) {
        int common = commonLength(strings, count);
        block.putInt(offset, common);
        if (common == VARYING) {
            int[] bounds = new int[count + 1];
            for (int row = 0; row < count; row++) {
                bounds[row + 1] = bounds[row] + lengthOf(strings, row);
            }
            block.write(offset + Integer.BYTES, bounds, 0, count + 1);
        }
        writeBytes(strings, count, block, offset + headerBytes(common, count));
    }

    static void writeOne(StoredString string, Block block, long offset) {
        block.putInt(offset, string.length());
        string.block().copyTo(string.offset(), block, offset + Integer.BYTES, string.length());
    }

    /** Where a string starts in the block, which is also where the one before it ends. */
    public long start(int index) {
        return data + (length == VARYING ? block.getInt(starts + (long) Integer.BYTES * index) : (long) index * length);
    }

    /** Copies a range of strings, in one piece, to a vector that was just reset. */
    void read(int from, int count, BytesVector to) {
        long first = start(from);
        int bytes = (int) (start(from + count) - first);
        int at = to.allocate(bytes);
        block.read(first, to.data(), at, bytes);
        int[] toStarts = to.starts();
        int[] toLengths = to.lengths();
        if (length != VARYING) {
            Arrays.fill(toLengths, 0, count, length);
            for (int i = 0; i < count; i++) {
                toStarts[i] = at + i * length;
            }
            return;
        }
        block.read(starts + (long) Integer.BYTES * from, toStarts, 0, count);
        block.read(starts + Integer.BYTES * (from + 1L), toLengths, 0, count);
        int shift = at - (int) (first - data);
        for (int i = 0; i < count; i++) {
            toLengths[i] -= toStarts[i];
            toStarts[i] += shift;
        }
    }

    void readOne(int index, BytesVector to, int row) {
        long start = start(index);
        int bytes = (int) (start(index + 1) - start);
        int at = to.allocate(row, bytes);
        block.read(start, to.data(), at, bytes);
    }

    /** Strings that lie side by side in the vector, as they mostly do, are copied in one piece. */
    private static void writeBytes(BytesVector strings, int count, Block block, long offset) {
        long at = offset;
        int spanStart = 0;
        int spanLength = 0;
        for (int row = 0; row < count; row++) {
            int length = lengthOf(strings, row);
            if (length > 0 && strings.starts()[row] != spanStart + spanLength) {
                block.write(at, strings.data(), spanStart, spanLength);
                at += spanLength;
                spanStart = strings.starts()[row];
                spanLength = 0;
            }
            spanLength += length;
        }
        block.write(at, strings.data(), spanStart, spanLength);
    }

    private static long headerBytes(int length, int count) {
        return Integer.BYTES * (length == VARYING ? count + 2L : 1);
    }

    private static int commonLength(BytesVector strings, int count) {
        int first = count == 0 ? 0 : lengthOf(strings, 0);
        for (int row = 1; row < count; row++) {
            if (lengthOf(strings, row) != first) {
                return VARYING;
            }
        }
        return first;
    }

    private static int lengthOf(BytesVector strings, int row) {
        return strings.isNull(row) ? 0 : strings.lengths()[row];
    }
}
