package io.skein.core.type.array;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.NumericText;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;

/** A value inside the bytes of an array or a row: its length, or -1 for NULL, and then that many bytes. */
public final class PackedValue {
    private static final int NULL_LENGTH = -1;

    private PackedValue() {}

    /** Where the value after this one begins. */
    public static int next(byte[] data, int at) {
        return at + Integer.BYTES + Math.max(Words.getInt(data, at), 0);
    }

    /** Copies the value to a row of a vector that has its layout. */
    public static void read(byte[] data, int at, Vector target, int row) {
        int length = Words.getInt(data, at);
        int start = at + Integer.BYTES;
        if (length == NULL_LENGTH) {
            target.setNull(row);
        } else if (target instanceof LongVector longs) {
            longs.values()[row] = Words.getLong(data, start);
        } else if (target instanceof DoubleVector doubles) {
            doubles.values()[row] = Double.longBitsToDouble(Words.getLong(data, start));
        } else if (target instanceof BytesVector strings) {
            strings.setBytes(row, data, start, length);
        } else if (data[start] == DecimalVector.WIDE) {
            NumericText.parse(BuiltinTypes.NUMERIC, data, start + 1, length - 1, (DecimalVector) target, row);
        } else {
            ((DecimalVector) target).setScaled(row, Words.getLong(data, start + 1), data[start]);
        }
    }

    /** Appends a row's value, which may be NULL. */
    public static void append(Vector source, int row, TextBuffer out) {
        if (source.isNull(row)) {
            appendNull(out);
        } else if (source instanceof LongVector longs) {
            append(longs.values()[row], out);
        } else if (source instanceof DoubleVector doubles) {
            append(Double.doubleToLongBits(doubles.values()[row]), out);
        } else if (source instanceof BytesVector strings) {
            append(strings.data(), strings.starts()[row], strings.lengths()[row], out);
        } else {
            appendDecimal((DecimalVector) source, row, out);
        }
    }

    public static void appendNull(TextBuffer out) {
        appendLength(NULL_LENGTH, out);
    }

    /** Appends a value whose layout is a long. */
    public static void append(long value, TextBuffer out) {
        appendWord(value, appendLength(Long.BYTES, out));
    }

    /** Appends a value whose layout is bytes. */
    public static void append(byte[] data, int start, int length, TextBuffer out) {
        appendLength(length, out).append(data, start, length);
    }

    private static void appendDecimal(DecimalVector source, int row, TextBuffer out) {
        int scale = source.scale(row);
        if (scale == DecimalVector.WIDE) {
            String digits = source.numeric(row).toString();
            appendLength(1 + digits.length(), out).append(scale).append(digits);
        } else {
            appendWord(source.unscaled()[row], appendLength(1 + Long.BYTES, out).append(scale));
        }
    }

    private static TextBuffer appendLength(int length, TextBuffer out) {
        int at = out.extend(Integer.BYTES);
        Words.putInt(out.data(), at, length);
        return out;
    }

    private static void appendWord(long word, TextBuffer out) {
        int at = out.extend(Long.BYTES);
        Words.putLong(out.data(), at, word);
    }
}
