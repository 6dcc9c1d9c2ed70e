package io.skein.exec.runtime.buffer;

import io.skein.core.memory.Block;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/** The bytes of a numeric that is no scaled long: its form, its scale and its digits in two's complement. */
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

    /** Writes a value and returns its size. */
    static int write(Numeric value, Block block, long at) {
        byte[] digits = value.value().unscaledValue().toByteArray();
        block.putByte(at, (byte) Arrays.binarySearch(FORMS, value.form()));
        block.putInt(at + 1, value.value().scale());
        block.write(at + HEADER_BYTES, digits, 0, digits.length);
        return HEADER_BYTES + digits.length;
    }

    static Numeric read(Block block, long at, int size) {
        byte[] digits = new byte[size - HEADER_BYTES];
        block.read(at + HEADER_BYTES, digits, 0, digits.length);
        return new Numeric(FORMS[block.getByte(at)], new BigDecimal(new BigInteger(digits), block.getInt(at + 1)));
    }
}
