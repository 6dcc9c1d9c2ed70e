package io.skein.exec.runtime.buffer;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes of a numeric that does not fit a scaled long: its form, its scale and its digits in two's complement. */
final class WideNumerics {
    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final Numeric.Form[] FORMS = Numeric.Form.values();

    private WideNumerics() {}

    static boolean isWide(DecimalVector values, int row) {
        return values.scale(row) == DecimalVector.WIDE && !values.isNull(row);
    }

    static int size(Numeric value) {
        return HEADER_BYTES + value.value().unscaledValue().bitLength() / Byte.SIZE + 1;
    }

    static byte[] encode(Numeric value) {
        return ByteBuffer.allocate(size(value))
                .put((byte) Arrays.binarySearch(FORMS, value.form()))
                .putInt(value.value().scale())
                .put(value.value().unscaledValue().toByteArray())
                .array();
    }

    static Numeric decode(byte[] bytes) {
        BigInteger digits = new BigInteger(bytes, HEADER_BYTES, bytes.length - HEADER_BYTES);
        return new Numeric(
                FORMS[bytes[0]], new BigDecimal(digits, ByteBuffer.wrap(bytes).getInt(1)));
    }
}
