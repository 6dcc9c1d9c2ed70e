package io.skein.exec.runtime.buffer;

import io.skein.core.memory.BlockBuffer;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.WideNumerics;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Copies a range of a batch to and from a frame: the number of rows and then, for each column, its flags, its NULLs if
 * it has any, and its values. It keeps no state but the handles, so one thread may write while another reads.
 */
public final class BatchCodec {
    /** For frames that stand alone, as those in a file must. */
    public static final BatchCodec SELF_CONTAINED = new BatchCodec(null);

    private static final int HAS_NULLS = 1;
    private static final int MIXED_SCALES = 2;
    private static final int BY_HANDLE = 4;

    private final @Nullable Queue<Dictionary> handles;

    /** If there is a queue, dictionaries go through it and only their codes through the frames. */
    public BatchCodec(@Nullable Queue<Dictionary> handles) {
        this.handles = handles;
    }

    /** The bytes that {@link #write} takes. */
    public long size(Batch batch, int from, int count) {
        long size = Integer.BYTES;
        for (Vector column : batch.columns()) {
            size += 1 + (column.hasNulls() ? count : 0);
            size += switch (column.layout()) {
                case LONG, DOUBLE -> (long) Long.BYTES * count;
                case DECIMAL -> sizeOfDecimals((DecimalVector) column, from, count);
                case BYTES -> (long) Integer.BYTES * count + sizeOfBytes((BytesVector) column, from, count);
            };
        }
        return size;
    }

    /** Writes a frame and returns its end. */
    public int write(Batch batch, int from, int count, BlockBuffer buffer, int offset) {
        buffer.putInt(offset, count);
        int at = offset + Integer.BYTES;
        for (Vector column : batch.columns()) {
            buffer.putByte(at++, (byte) flags(column));
            if (column.hasNulls()) {
                buffer.block().write(at, column.nulls(), from, count);
                at += count;
            }
            at = writeValues(column, from, count, buffer, at);
        }
        return at;
    }

    /** Resets a batch to the rows of a frame, and returns the frame's end. */
    public int read(BlockBuffer buffer, int offset, Batch batch) {
        int count = buffer.getInt(offset);
        int at = offset + Integer.BYTES;
        batch.reset(count);
        for (Vector column : batch.columns()) {
            int flags = buffer.getByte(at++);
            if ((flags & HAS_NULLS) != 0) {
                buffer.block().read(at, column.writableNulls(), 0, count);
                at += count;
            }
            at = readValues(column, flags, count, buffer, at);
        }
        batch.withSize(count);
        return at;
    }

    private int flags(Vector column) {
        return (column.hasNulls() ? HAS_NULLS : 0)
                | (column instanceof DecimalVector decimals && !decimals.isUniform() ? MIXED_SCALES : 0)
                | (column instanceof BytesVector bytes && goesByHandle(bytes) ? BY_HANDLE : 0);
    }

    private boolean goesByHandle(BytesVector column) {
        return handles != null && column.dictionary() != null;
    }

    private static long sizeOfDecimals(DecimalVector column, int from, int count) {
        if (column.isUniform()) {
            return 1 + (long) Long.BYTES * count;
        }
        long size = (1L + Long.BYTES) * count;
        for (int row = from; row < from + count; row++) {
            if (WideNumerics.isWide(column, row)) {
                size += Integer.BYTES + WideNumerics.size(column, row);
            }
        }
        return size;
    }

    private long sizeOfBytes(BytesVector column, int from, int count) {
        if (goesByHandle(column)) {
            return 0;
        }
        int[] lengths = column.lengths();
        boolean[] nulls = column.nulls();
        long size = 0;
        for (int row = from; row < from + count; row++) {
            size += nulls[row] ? 0 : lengths[row];
        }
        return size;
    }

    private int writeValues(Vector column, int from, int count, BlockBuffer buffer, int at) {
        if (column instanceof BytesVector bytes) {
            return writeBytes(bytes, from, count, buffer, at);
        }
        int end = at + Long.BYTES * count;
        if (column instanceof DecimalVector decimals) {
            buffer.block().write(at, decimals.unscaled(), from, count);
            return writeScales(decimals, from, count, buffer, end);
        }
        if (column instanceof LongVector longs) {
            buffer.block().write(at, longs.values(), from, count);
        } else {
            buffer.block().write(at, ((DoubleVector) column).values(), from, count);
        }
        return end;
    }

    private int readValues(Vector column, int flags, int count, BlockBuffer buffer, int at) {
        if (column instanceof BytesVector bytes) {
            return (flags & BY_HANDLE) != 0 ? readCodes(bytes, count, buffer, at) : readBytes(bytes, count, buffer, at);
        }
        int end = at + Long.BYTES * count;
        if (column instanceof DecimalVector decimals) {
            buffer.block().read(at, decimals.unscaled(), 0, count);
            if ((flags & MIXED_SCALES) != 0) {
                return readMixedScales(decimals, count, buffer, end);
            }
            decimals.setUniformScale(buffer.getByte(end));
            return end + 1;
        }
        if (column instanceof LongVector longs) {
            buffer.block().read(at, longs.values(), 0, count);
        } else {
            buffer.block().read(at, ((DoubleVector) column).values(), 0, count);
        }
        return end;
    }

    private static int writeScales(DecimalVector column, int from, int count, BlockBuffer buffer, int offset) {
        int at = offset;
        if (column.isUniform()) {
            buffer.putByte(at, (byte) column.uniformScale());
            return at + 1;
        }
        for (int row = from; row < from + count; row++) {
            buffer.putByte(at++, (byte) column.scale(row));
            if (WideNumerics.isWide(column, row)) {
                int size = WideNumerics.write(column, row, buffer.block(), at + Integer.BYTES);
                buffer.putInt(at, size);
                at += Integer.BYTES + size;
            }
        }
        return at;
    }

    private static int readMixedScales(DecimalVector column, int count, BlockBuffer buffer, int offset) {
        int at = offset;
        for (int row = 0; row < count; row++) {
            int scale = buffer.getByte(at++);
            if (column.isNull(row)) {
                continue;
            }
            if (scale == DecimalVector.WIDE) {
                int size = buffer.getInt(at);
                WideNumerics.read(buffer.block(), at + Integer.BYTES, size, column, row);
                at += Integer.BYTES + size;
            } else {
                column.setScaled(row, column.unscaled()[row], scale);
            }
        }
        return at;
    }

    private int writeBytes(BytesVector column, int from, int count, BlockBuffer buffer, int offset) {
        int at = offset + Integer.BYTES * count;
        if (goesByHandle(column)) {
            Objects.requireNonNull(handles).add(column.dictionary());
            buffer.block().write(offset, column.codes(), from, count);
            return at;
        }
        int[] starts = column.starts();
        int[] lengths = column.lengths();
        boolean[] nulls = column.nulls();
        buffer.block().write(offset, lengths, from, count);
        // Values that lie end to end, as those of a scan do, take one copy together.
        int spanStart = 0;
        int spanEnd = 0;
        for (int row = from; row < from + count; row++) {
            if (nulls[row]) {
                buffer.putInt(offset + Integer.BYTES * (row - from), 0);
                continue;
            }
            if (starts[row] != spanEnd) {
                buffer.putBytes(at, column.data(), spanStart, spanEnd - spanStart);
                at += spanEnd - spanStart;
                spanStart = starts[row];
            }
            spanEnd = starts[row] + lengths[row];
        }
        buffer.putBytes(at, column.data(), spanStart, spanEnd - spanStart);
        return at + spanEnd - spanStart;
    }

    private static int readBytes(BytesVector column, int count, BlockBuffer buffer, int offset) {
        int[] starts = column.starts();
        int[] lengths = column.lengths();
        buffer.block().read(offset, lengths, 0, count);
        int total = 0;
        for (int row = 0; row < count; row++) {
            starts[row] = total;
            total += lengths[row];
        }
        int at = offset + Integer.BYTES * count;
        column.allocate(total);
        buffer.getBytes(at, column.data(), 0, total);
        return at + total;
    }

    private int readCodes(BytesVector column, int count, BlockBuffer buffer, int at) {
        buffer.block().read(at, column.writableCodes(), 0, count);
        column.decode(Objects.requireNonNull(handles).remove(), count);
        return at + Integer.BYTES * count;
    }
}
