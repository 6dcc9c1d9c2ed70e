package io.skein.exec.source.parquet;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Words;
import java.util.Arrays;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;

/** Finds the least and the greatest of a chunk's values, in the order that the format gives their type. */
final class ChunkBounds {
    /** Longer strings would swell the footer, which every query reads. */
    private static final int LONGEST = 256;

    private ChunkBounds() {}

    /** The values lie as a page would hold them. A chunk with a NaN gets no bounds, since readers disagree on its place. */
    static Statistics of(SchemaElement column, TextBuffer values) {
        byte[] data = values.data();
        int prefix = column.type == Type.BYTE_ARRAY ? Integer.BYTES : 0;
        int width = column.type == Type.BOOLEAN ? 1 : ValueDecoder.widthOf(column);
        int least = 0;
        int greatest = 0;
        for (int at = 0; at < values.length(); at += prefix + length(data, at, prefix, width)) {
            if ((column.type == Type.FLOAT || column.type == Type.DOUBLE) && Double.isNaN(real(data, at, width))) {
                return new Statistics();
            }
            least = compare(column, data, at, least, prefix, width) < 0 ? at : least;
            greatest = compare(column, data, at, greatest, prefix, width) > 0 ? at : greatest;
        }
        if (values.length() == 0
                || column.converted_type == ConvertedType.INTERVAL
                || Math.max(length(data, least, prefix, width), length(data, greatest, prefix, width)) > LONGEST) {
            return new Statistics();
        }
        return new Statistics()
                .setMin_value(
                        Arrays.copyOfRange(data, least + prefix, least + prefix + length(data, least, prefix, width)))
                .setMax_value(Arrays.copyOfRange(
                        data, greatest + prefix, greatest + prefix + length(data, greatest, prefix, width)));
    }

    private static int compare(SchemaElement column, byte[] data, int left, int right, int prefix, int width) {
        return switch (column.type) {
            case INT32 -> Integer.compare(Words.getInt(data, left), Words.getInt(data, right));
            case INT64 -> Long.compare(Words.getLong(data, left), Words.getLong(data, right));
            case FLOAT, DOUBLE -> Double.compare(real(data, left, width), real(data, right, width));
            default ->
                (column.converted_type == ConvertedType.DECIMAL && data[left] != data[right])
                        ? Byte.compare(data[left], data[right])
                        : Arrays.compareUnsigned(
                                data,
                                left + prefix,
                                left + prefix + length(data, left, prefix, width),
                                data,
                                right + prefix,
                                right + prefix + length(data, right, prefix, width));
        };
    }

    private static double real(byte[] data, int at, int width) {
        return width == Float.BYTES
                ? Float.intBitsToFloat(Words.getInt(data, at))
                : Double.longBitsToDouble(Words.getLong(data, at));
    }

    private static int length(byte[] data, int at, int prefix, int width) {
        return prefix == 0 ? width : Words.getInt(data, at);
    }
}
