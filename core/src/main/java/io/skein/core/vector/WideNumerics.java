package io.skein.core.vector;

import io.skein.core.memory.Block;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The bytes of a numeric that does not fit a scaled long. A row of two words is the complement of its scale, and the
 * words. Any other value is its form, its scale and its digits in two's complement.
 */
public final class WideNumerics {
    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    public static final int TWO_WORD_BYTES = 1 + 2 * Long.BYTES;
    private static final long BEYOND_HIGH = 5L << 59;
    private static final Numeric.Form[] FORMS = Numeric.Form.values();

    private WideNumerics() {}

    public static boolean isWide(DecimalVector values, int row) {
        return values.scale(row) == DecimalVector.WIDE && !values.isNull(row);
    }

    public static int size(DecimalVector values, int row) {
        return values.twoWordScale(row) == DecimalVector.BOXED ? size(values.numeric(row)) : TWO_WORD_BYTES;
    }

    /** Writes a wide row, and returns its size. */
    public static int write(DecimalVector values, int row, Block block, long at) {
        int scale = values.twoWordScale(row);
        if (scale == DecimalVector.BOXED) {
            byte[] bytes = encode(values.numeric(row));
            block.write(at, bytes, 0, bytes.length);
            return bytes.length;
        }
        block.putByte(at, (byte) ~scale);
        block.putLong(at + 1, values.high(row));
        block.putLong(at + 1 + Long.BYTES, values.unscaled()[row]);
        return TWO_WORD_BYTES;
    }

    /** Reads what {@link #write} wrote. */
    public static void read(Block block, long at, int size, DecimalVector values, int row) {
        int scale = ~block.getByte(at);
        if (scale >= 0) {
            values.setTwoWords(row, block.getLong(at + 1), block.getLong(at + 1 + Long.BYTES), scale);
        } else {
            byte[] bytes = new byte[size];
            block.read(at, bytes, 0, size);
            values.setNumeric(row, decode(bytes));
        }
    }

    /** Whether bytes from a file are a row of two words. */
    public static boolean isTwoWordRow(Block block, long at) {
        int scale = ~block.getByte(at);
        long high = block.getLong(at + 1);
        return scale >= 0 && scale <= DecimalVector.MAX_TWO_WORD_SCALE && high > -BEYOND_HIGH && high < BEYOND_HIGH;
    }

    private static int size(Numeric value) {
        return HEADER_BYTES + value.value().unscaledValue().bitLength() / Byte.SIZE + 1;
    }

    public static byte[] encode(Numeric value) {
        return ByteBuffer.allocate(size(value))
                .put((byte) Arrays.binarySearch(FORMS, value.form()))
                .putInt(value.value().scale())
                .put(value.value().unscaledValue().toByteArray())
                .array();
    }

    public static Numeric decode(byte[] bytes) {
        BigInteger digits = new BigInteger(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
        return new Numeric(
                FORMS[bytes[0]], new BigDecimal(digits, ByteBuffer.wrap(bytes).getInt(1)));
    }
}
