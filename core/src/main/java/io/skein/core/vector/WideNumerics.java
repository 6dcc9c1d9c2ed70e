package io.skein.core.vector;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes of a numeric that does not fit a scaled long: its form, its scale and its digits in two's complement. */
public final class WideNumerics {
    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final Numeric.Form[] FORMS = Numeric.Form.values();

    private WideNumerics() {}

    public static boolean isWide(DecimalVector values, int row) {
        return values.scale(row) == DecimalVector.WIDE && !values.isNull(row);
    }

    public static int size(Numeric value) {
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
