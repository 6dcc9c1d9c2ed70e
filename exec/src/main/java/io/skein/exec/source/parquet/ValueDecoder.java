package io.skein.exec.source.parquet;

import io.skein.core.error.SqlError;
import io.skein.core.host.LargeBuffers;
import io.skein.core.type.TextBuffer;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** Reads the values of a page that has no dictionary codes. */
interface ValueDecoder {
    /** Fills a vector that was just reset. Strings may stay in the page's array. */
    void read(Vector stored, int count);

    static Vector vectorFor(SchemaElement column) {
        return Vector.of(
                switch (column.type) {
                    case BOOLEAN, INT32, INT64 -> Layout.LONG;
                    case FLOAT, DOUBLE -> Layout.DOUBLE;
                    default -> Layout.BYTES;
                });
    }

    static ValueDecoder of(Encoding encoding, SchemaElement column, PageBytes in) {
        boolean isBytes = column.type == Type.BYTE_ARRAY;
        if (encoding == Encoding.PLAIN) {
            return column.type == Type.BOOLEAN
                    ? bits(in)
                    : isBytes
                            ? (stored, count) -> sized(in, (BytesVector) stored, count)
                            : (stored, count) -> fixed(column, in, stored, count);
        } else if (encoding == Encoding.RLE && column.type == Type.BOOLEAN) {
            return runs(new RunDecoder(in.sized(), 1));
        } else if (encoding == Encoding.DELTA_BINARY_PACKED
                && (column.type == Type.INT32 || column.type == Type.INT64)) {
            return deltas(new DeltaDecoder(in), column.type == Type.INT32 ? Integer.SIZE : 0);
        } else if (encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY && isBytes) {
            return suffixes(null, in, -1);
        } else if (encoding == Encoding.DELTA_BYTE_ARRAY && (isBytes || column.type == Type.FIXED_LEN_BYTE_ARRAY)) {
            return suffixes(DeltaDecoder.passing(in), in, isBytes ? -1 : column.type_length);
        } else if (encoding == Encoding.BYTE_STREAM_SPLIT && !isBytes && column.type != Type.BOOLEAN) {
            return of(Encoding.PLAIN, column, joined(in, widthOf(column)));
        }
        throw SqlError.unsupported("the Parquet encoding " + encoding + " for " + column.type);
    }

    /** The bytes of a value of a type whose values all have the same length. */
    static int widthOf(SchemaElement column) {
        return switch (column.type) {
            case INT32, FLOAT -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            case INT96 -> 12;
            default -> column.type_length;
        };
    }

    private static void fixed(SchemaElement column, PageBytes in, Vector stored, int count) {
        int width = widthOf(column);
        int start = in.take((long) width * count);
        ByteBuffer bytes = ByteBuffer.wrap(in.data, start, width * count).order(ByteOrder.LITTLE_ENDIAN);
        switch (column.type) {
            case INT64 -> bytes.asLongBuffer().get(((LongVector) stored).values(), 0, count);
            case DOUBLE -> bytes.asDoubleBuffer().get(((DoubleVector) stored).values(), 0, count);
            case INT32 -> {
                long[] values = ((LongVector) stored).values();
                for (int row = 0; row < count; row++) {
                    values[row] = Words.getInt(in.data, start + Integer.BYTES * row);
                }
            }
            case FLOAT -> {
                for (int row = 0; row < count; row++) {
                    ((DoubleVector) stored).values()[row] = bytes.getFloat();
                }
            }
            default -> {
                BytesVector strings = (BytesVector) stored;
                strings.borrow(in.data);
                Arrays.fill(strings.lengths(), 0, count, width);
                for (int row = 0; row < count; row++) {
                    strings.starts()[row] = start + width * row;
                }
            }
        }
    }

    private static void sized(PageBytes in, BytesVector stored, int count) {
        stored.borrow(in.data);
        for (int row = 0; row < count; row++) {
            int length = Words.getInt(in.data, in.take(Integer.BYTES));
            stored.starts()[row] = in.take(length);
            stored.lengths()[row] = length;
        }
    }

    private static ValueDecoder bits(PageBytes in) {
        int[] done = {0};
        int start = in.take(0);
        return (stored, count) -> {
            Damage.require(done[0] + count <= (long) Byte.SIZE * in.remaining(), "a page has too few values");
            for (int row = 0; row < count; row++, done[0]++) {
                ((LongVector) stored).values()[row] = (in.data[start + (done[0] >>> 3)] >> (done[0] & 7)) & 1;
            }
        };
    }

    private static ValueDecoder runs(RunDecoder runs) {
        Selection buffer = new Selection();
        return (stored, count) -> {
            int[] values = buffer.withRoom(count);
            runs.read(values, count);
            for (int row = 0; row < count; row++) {
                ((LongVector) stored).values()[row] = values[row];
            }
        };
    }

    private static ValueDecoder deltas(DeltaDecoder deltas, int surplusBits) {
        return (stored, count) -> {
            long[] values = ((LongVector) stored).values();
            for (int row = 0; row < count; row++) {
                values[row] = deltas.next() << surplusBits >> surplusBits;
            }
        };
    }

    /** Each string is so much of the one before, if there are such prefixes, and then a suffix of its own. */
    private static ValueDecoder suffixes(@Nullable DeltaDecoder prefixes, PageBytes in, int fixedLength) {
        DeltaDecoder lengths = DeltaDecoder.passing(in);
        TextBuffer last = new TextBuffer();
        return (stored, count) -> {
            for (int row = 0; row < count; row++) {
                int length = (int) lengths.next();
                last.truncate(prefixes == null ? 0 : Objects.checkIndex((int) prefixes.next(), last.length() + 1));
                last.append(in.data, in.take(length), length).copyTo((BytesVector) stored, row);
                Damage.require(fixedLength < 0 || last.length() == fixedLength, "a value has the wrong length");
            }
        };
    }

    /** The page has the first byte of every value, then the second, and so on. */
    private static PageBytes joined(PageBytes in, int width) {
        int count = in.remaining() / width;
        int start = in.take((long) count * width);
        byte[] plain = LargeBuffers.grow(new byte[0], count * width + BytesVector.SLACK);
        for (int part = 0; part < width && count > 0; part++) {
            for (int row = 0; row < count; row++) {
                plain[row * width + part] = in.data[start + part * count + row];
            }
        }
        return new PageBytes(plain, 0, count * width);
    }
}
