package io.skein.exec.runtime.buffer;

import io.skein.core.memory.Block;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.WideNumerics;
import java.util.Arrays;
import java.util.List;

/**
 * Where the values of a stored row lie.
 *
 * <pre>
 * for each column: NULL flag, value, end of its variable part │ variable parts
 * </pre>
 *
 * <p>A column has only the fields that its type needs. Each variable part starts where the one before it ends.
 */
final class RowFormat {
    private static final int NONE = -1;

    private final Field[] fields;
    private final int fixedBytes;
    private final int lastEnd;

    /**
     * One column. Its NULL flag is at {@code flag} and its value follows; a numeric has its scale after that.
     *
     * @param end where the end of its variable part is stored
     * @param previousEnd where the start of that is stored, unless it is the first
     */
    private record Field(int flag, boolean narrow, int end, int previousEnd) {}

    RowFormat(List<SqlType> types) {
        fields = new Field[types.size()];
        int at = 0;
        int previousEnd = NONE;
        for (int column = 0; column < fields.length; column++) {
            SqlType type = types.get(column);
            int width = width(type);
            boolean variable = type.layout() == Layout.BYTES || type.layout() == Layout.DECIMAL;
            int end = variable ? at + 1 + width : NONE;
            fields[column] = new Field(at, width == Integer.BYTES, end, previousEnd);
            previousEnd = variable ? end : previousEnd;
            at += 1 + width + (variable ? Integer.BYTES : 0);
        }
        fixedBytes = Math.max(at, 1);
        lastEnd = previousEnd;
    }

    private static int width(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN, SMALLINT, INTEGER, DATE -> Integer.BYTES;
            case NUMERIC -> Long.BYTES + 1;
            default -> type.layout() == Layout.BYTES ? 0 : Long.BYTES;
        };
    }

    int fixedBytes() {
        return fixedBytes;
    }

    boolean isFixed() {
        return lastEnd == NONE;
    }

    /** The distance from a stored row to the next. */
    int length(Block page, long row) {
        return isFixed() ? fixedBytes : page.getInt(row + lastEnd);
    }

    /** The length of the first variable part, which starts at {@link #fixedBytes}. */
    int firstLength(Block page, long row) {
        return page.getInt(row + fields[0].end) - fixedBytes;
    }

    /** Finds the length that each row will have, and returns their sum. */
    long measure(Batch batch, int[] lengths) {
        int count = batch.size();
        Arrays.fill(lengths, 0, count, fixedBytes);
        for (int column = 0; column < fields.length; column++) {
            if (batch.column(column) instanceof BytesVector bytes) {
                int[] valueLengths = bytes.lengths();
                boolean[] nulls = bytes.nulls();
                for (int row = 0; row < count; row++) {
                    lengths[row] = Math.addExact(lengths[row], nulls[row] ? 0 : valueLengths[row]);
                }
            } else if (batch.column(column) instanceof DecimalVector decimals && !decimals.isUniform()) {
                for (int row = 0; row < count; row++) {
                    lengths[row] += WideNumerics.isWide(decimals, row) ? WideNumerics.size(decimals, row) : 0;
                }
            }
        }
        long total = 0;
        for (int row = 0; row < count; row++) {
            total += lengths[row];
        }
        return total;
    }

    /** Writes a range of the batch's rows to the places that their references name, which are all in one page. */
    void write(Batch batch, int from, int to, Block page, long[] references) {
        for (int column = 0; column < fields.length; column++) {
            Vector values = batch.column(column);
            Field field = fields[column];
            switch (values.layout()) {
                case LONG -> writeLongs((LongVector) values, field, from, to, page, references);
                case DOUBLE -> writeDoubles((DoubleVector) values, field, from, to, page, references);
                case DECIMAL -> writeDecimals((DecimalVector) values, field, from, to, page, references);
                case BYTES -> writeBytes((BytesVector) values, field, from, to, page, references);
            }
        }
    }

    void read(int column, Block[] pages, long[] references, int count, Vector values) {
        values.reset(count);
        Field field = fields[column];
        switch (values.layout()) {
            case LONG -> readLongs((LongVector) values, field, pages, references, count);
            case DOUBLE -> readDoubles((DoubleVector) values, field, pages, references, count);
            case DECIMAL -> readDecimals((DecimalVector) values, field, pages, references, count);
            case BYTES -> readBytes((BytesVector) values, field, pages, references, count);
        }
    }

    private int start(Field field, Block page, long row) {
        return field.previousEnd == NONE ? fixedBytes : page.getInt(row + field.previousEnd);
    }

    private static byte flag(boolean isNull) {
        return (byte) (isNull ? 1 : 0);
    }

    private static void writeLongs(LongVector values, Field field, int from, int to, Block page, long[] references) {
        long[] longs = values.values();
        boolean[] nulls = values.nulls();
        for (int row = from; row < to; row++) {
            long at = RowStore.offset(references[row]) + field.flag;
            page.putByte(at, flag(nulls[row]));
            if (field.narrow) {
                page.putInt(at + 1, (int) longs[row]);
            } else {
                page.putLong(at + 1, longs[row]);
            }
        }
    }

    private static void writeDoubles(
            DoubleVector values, Field field, int from, int to, Block page, long[] references) {
        double[] doubles = values.values();
        boolean[] nulls = values.nulls();
        for (int row = from; row < to; row++) {
            long at = RowStore.offset(references[row]) + field.flag;
            page.putByte(at, flag(nulls[row]));
            page.putDouble(at + 1, doubles[row]);
        }
    }

    private void writeDecimals(DecimalVector values, Field field, int from, int to, Block page, long[] references) {
        long[] unscaled = values.unscaled();
        for (int row = from; row < to; row++) {
            long at = RowStore.offset(references[row]);
            int end = start(field, page, at);
            page.putByte(at + field.flag, flag(values.isNull(row)));
            page.putLong(at + field.flag + 1, unscaled[row]);
            page.putByte(at + field.flag + 1 + Long.BYTES, (byte) values.scale(row));
            if (WideNumerics.isWide(values, row)) {
                end += WideNumerics.write(values, row, page, at + end);
            }
            page.putInt(at + field.end, end);
        }
    }

    private void writeBytes(BytesVector values, Field field, int from, int to, Block page, long[] references) {
        byte[] data = values.data();
        int[] starts = values.starts();
        int[] lengths = values.lengths();
        boolean[] nulls = values.nulls();
        for (int row = from; row < to; row++) {
            long at = RowStore.offset(references[row]);
            int end = start(field, page, at);
            page.putByte(at + field.flag, flag(nulls[row]));
            if (!nulls[row]) {
                page.write(at + end, data, starts[row], lengths[row]);
                end += lengths[row];
            }
            page.putInt(at + field.end, end);
        }
    }

    private static boolean isNull(Field field, Block page, long reference) {
        return reference == RowStore.NULL_ROW || page.getByte(RowStore.offset(reference) + field.flag) != 0;
    }

    private static void readLongs(LongVector values, Field field, Block[] pages, long[] references, int count) {
        long[] longs = values.values();
        for (int row = 0; row < count; row++) {
            Block page = pages[RowStore.pageNumber(references[row])];
            long at = RowStore.offset(references[row]) + field.flag + 1;
            if (isNull(field, page, references[row])) {
                values.setNull(row);
            } else {
                longs[row] = field.narrow ? page.getInt(at) : page.getLong(at);
            }
        }
    }

    private static void readDoubles(DoubleVector values, Field field, Block[] pages, long[] references, int count) {
        double[] doubles = values.values();
        for (int row = 0; row < count; row++) {
            Block page = pages[RowStore.pageNumber(references[row])];
            if (isNull(field, page, references[row])) {
                values.setNull(row);
            } else {
                doubles[row] = page.getDouble(RowStore.offset(references[row]) + field.flag + 1);
            }
        }
    }

    private void readDecimals(DecimalVector values, Field field, Block[] pages, long[] references, int count) {
        for (int row = 0; row < count; row++) {
            Block page = pages[RowStore.pageNumber(references[row])];
            long at = RowStore.offset(references[row]);
            if (isNull(field, page, references[row])) {
                values.setNull(row);
                continue;
            }
            int scale = page.getByte(at + field.flag + 1 + Long.BYTES);
            if (scale == DecimalVector.WIDE) {
                int start = start(field, page, at);
                WideNumerics.read(page, at + start, page.getInt(at + field.end) - start, values, row);
            } else {
                values.setScaled(row, page.getLong(at + field.flag + 1), scale);
            }
        }
    }

    private void readBytes(BytesVector values, Field field, Block[] pages, long[] references, int count) {
        int[] starts = values.starts();
        int[] lengths = values.lengths();
        // Lengths come first, in a loop short enough for the processor to have many cache misses under way at once.
        long total = 0;
        for (int row = 0; row < count; row++) {
            Block page = pages[RowStore.pageNumber(references[row])];
            long at = RowStore.offset(references[row]);
            if (isNull(field, page, references[row])) {
                values.setNull(row);
                starts[row] = 0;
                lengths[row] = 0;
            } else {
                starts[row] = start(field, page, at);
                lengths[row] = page.getInt(at + field.end) - starts[row];
                total += lengths[row];
            }
        }
        int next = values.allocate(total);
        byte[] data = values.data();
        for (int row = 0; row < count; row++) {
            Block page = pages[RowStore.pageNumber(references[row])];
            page.read(RowStore.offset(references[row]) + starts[row], data, next, lengths[row]);
            starts[row] = next;
            next += lengths[row];
        }
    }
}
