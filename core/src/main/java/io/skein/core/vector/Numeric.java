package io.skein.core.vector;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * A value of type {@code numeric}. As with {@link BigDecimal}, 1.0 and 1.00 compare as equal but are not {@code equals}.
 *
 * @param value with the scale that is displayed, which is never negative; zero unless the value is finite
 */
public record Numeric(Form form, BigDecimal value) implements Comparable<Numeric> {
    public static final Numeric NEGATIVE_INFINITY = new Numeric(Form.NEGATIVE_INFINITY, BigDecimal.ZERO);
    public static final Numeric POSITIVE_INFINITY = new Numeric(Form.POSITIVE_INFINITY, BigDecimal.ZERO);
    public static final Numeric NAN = new Numeric(Form.NAN, BigDecimal.ZERO);

    public static final int MAX_INTEGER_DIGITS = 131_072;
    public static final int MAX_SCALE = 16_383;

    /** No value has more significant digits. */
    public static final int MAX_DIGITS = MAX_INTEGER_DIGITS + MAX_SCALE;

    /** In ascending order. */
    public enum Form {
        NEGATIVE_INFINITY,
        FINITE,
        POSITIVE_INFINITY,
        NAN
    }

    public static Numeric of(BigDecimal value) {
        boolean tooLarge = value.signum() != 0 && (long) value.precision() - value.scale() > MAX_INTEGER_DIGITS;
        if (tooLarge || value.scale() > MAX_SCALE) {
            throw overflow();
        }
        return new Numeric(Form.FINITE, value.scale() < 0 ? value.setScale(0) : value);
    }

    public static Numeric of(long unscaled, int scale) {
        return new Numeric(Form.FINITE, BigDecimal.valueOf(unscaled, scale));
    }

    /** From the two words of a 128-bit integer. */
    public static Numeric of(long high, long low, int scale) {
        if (high == low >> 63) {
            return of(low, scale);
        }
        byte[] digits =
                ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
        return new Numeric(Form.FINITE, new BigDecimal(new BigInteger(digits), scale));
    }

    public static SqlError overflow() {
        return SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("value overflows numeric format");
    }

    public boolean isFinite() {
        return form == Form.FINITE;
    }

    @Override
    public int compareTo(Numeric other) {
        return form == other.form ? value.compareTo(other.value) : form.compareTo(other.form);
    }

    @Override
    public String toString() {
        return switch (form) {
            case NEGATIVE_INFINITY -> "-Infinity";
            case FINITE -> value.toPlainString();
            case POSITIVE_INFINITY -> "Infinity";
            case NAN -> "NaN";
        };
    }
}
