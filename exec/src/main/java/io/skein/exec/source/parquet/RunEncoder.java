package io.skein.exec.source.parquet;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Words;
import java.util.function.IntUnaryOperator;

/** Writes what {@link RunDecoder} reads: one run if all values are the same, and packed bits otherwise. */
final class RunEncoder {
    private RunEncoder() {}

    static void write(IntUnaryOperator values, int from, int to, int width, TextBuffer out) {
        int same = from;
        while (same < to && values.applyAsInt(same) == values.applyAsInt(from)) {
            same++;
        }
        if (same < to) {
            varint((((to - from + 7) / 8) << 1) | 1, out);
            pack(values, from, to, width, out);
        } else if (from < to) {
            varint((to - from) << 1, out);
            for (int bit = 0; bit < width; bit += Byte.SIZE) {
                out.append(values.applyAsInt(from) >>> bit);
            }
        }
    }

    /** Fills up the last group of eight values with zeros. */
    static void pack(IntUnaryOperator values, int from, int to, int width, TextBuffer out) {
        int length = (to - from + 7) / 8 * width;
        int start = out.length();
        byte[] data = out.repeat(0, length + Long.BYTES).data();
        long pending = 0;
        int bits = 0;
        for (int at = from, next = start; at < to; at++) {
            pending |= (long) values.applyAsInt(at) << bits;
            bits += width;
            Words.putLong(data, next, pending);
            next += bits >>> 3;
            pending >>>= bits & ~7;
            bits &= 7;
        }
        out.truncate(start + length);
    }

    private static void varint(int value, TextBuffer out) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            out.append(rest | 0x80);
        }
        out.append(rest);
    }
}
