package io.skein.core.type.builtin;

import io.skein.core.type.JavaForm;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;

/**
 * Reads numbers as Java's classes. A count is a bigint and a sum of those is numeric, so each exact type reads as every
 * class, and each value is checked.
 */
public final class JavaNumbers {
    static final JavaForm<Double> DOUBLE = new JavaForm<>(Double.class, JavaNumbers::nearestDouble, null);
    static final JavaForm<Float> FLOAT =
            new JavaForm<>(Float.class, (source, row) -> (float) nearestDouble(source, row), null);

    private static final List<JavaForm<?>> OF_EXACT_TYPES = List.of(
            new JavaForm<>(Long.class, (source, row) -> integer(source, row, Long.SIZE), null),
            new JavaForm<>(Integer.class, (source, row) -> (int) integer(source, row, Integer.SIZE), null),
            new JavaForm<>(Short.class, (source, row) -> (short) integer(source, row, Short.SIZE), null),
            new JavaForm<>(Byte.class, (source, row) -> (byte) integer(source, row, Byte.SIZE), null),
            new JavaForm<>(BigDecimal.class, JavaNumbers::decimal, null),
            new JavaForm<>(
                    BigInteger.class, (source, row) -> decimal(source, row).toBigIntegerExact(), null),
            DOUBLE);

    private JavaNumbers() {}

    /** The forms of an integer or numeric type, with this class as the natural one. */
    static List<JavaForm<?>> preferring(Class<?> natural) {
        return OF_EXACT_TYPES.stream()
                .sorted(Comparator.comparing(form -> form.javaClass() != natural))
                .toList();
    }

    /** Whether a signed integer of so many bits can hold the value. */
    public static boolean fits(long value, int bits) {
        return value >> (bits - 1) == value >> (Long.SIZE - 1);
    }

    public static double nearestDouble(Vector source, int row) {
        if (source instanceof DecimalVector decimals) {
            Numeric value = decimals.numeric(row);
            return value.isFinite() ? value.value().doubleValue() : Double.parseDouble(value.toString());
        }
        return source instanceof DoubleVector doubles
                ? doubles.values()[row]
                : (double) ((LongVector) source).values()[row];
    }

    private static long integer(Vector source, int row, int bits) {
        long value = source instanceof LongVector longs
                ? longs.values()[row]
                : decimal(source, row).longValueExact();
        if (!fits(value, bits)) {
            throw new ArithmeticException("too many bits");
        }
        return value;
    }

    private static BigDecimal decimal(Vector source, int row) {
        if (source instanceof LongVector longs) {
            return BigDecimal.valueOf(longs.values()[row]);
        }
        Numeric value = ((DecimalVector) source).numeric(row);
        if (!value.isFinite()) {
            throw new ArithmeticException("not finite");
        }
        return value.value();
    }
}
