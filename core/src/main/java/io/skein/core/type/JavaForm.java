package io.skein.core.type;

import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one type convert to and from one Java class. Either way throws {@link ArithmeticException} for a
 * value that does not fit. JDBC and the Java API share these conversions, and differ in what they do where there is none.
 *
 * @param toDatum null if values of this class are only read
 */
public record JavaForm<T>(
        Class<T> javaClass, Reader<T> reader, @Nullable Function<T, Object> toDatum) {
    /** Reads a value that is not NULL. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(Vector source, int row);
    }

    /** For a type whose layout is a long. */
    public static <T> JavaForm<T> ofLongs(Class<T> javaClass, LongFunction<T> fromLong, Function<T, Object> toDatum) {
        return new JavaForm<>(javaClass, (source, row) -> fromLong.apply(((LongVector) source).values()[row]), toDatum);
    }

    public Object datumOf(Object value) {
        return Objects.requireNonNull(toDatum, "only read").apply(javaClass.cast(value));
    }
}
