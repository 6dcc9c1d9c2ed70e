package io.skein.exec.client.java;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which SQL type a Java class stands for, and the reverse. */
public final class JavaClasses {
    /** For messages. */
    public static final String SUPPORTED = "a primitive or its box, String, an enum, BigDecimal, BigInteger, UUID, "
            + "LocalDate, LocalTime, LocalDateTime, Instant, OffsetDateTime, Duration, or an array of one of those";

    private static final Map<Class<?>, SqlType> TYPES = Map.ofEntries(
            Map.entry(Boolean.class, BuiltinTypes.BOOLEAN),
            Map.entry(Byte.class, BuiltinTypes.SMALLINT),
            Map.entry(Short.class, BuiltinTypes.SMALLINT),
            Map.entry(Integer.class, BuiltinTypes.INTEGER),
            Map.entry(Long.class, BuiltinTypes.BIGINT),
            Map.entry(Float.class, BuiltinTypes.REAL),
            Map.entry(Double.class, BuiltinTypes.DOUBLE),
            Map.entry(BigDecimal.class, BuiltinTypes.NUMERIC),
            Map.entry(BigInteger.class, BuiltinTypes.NUMERIC),
            Map.entry(Character.class, BuiltinTypes.TEXT),
            Map.entry(byte[].class, BuiltinTypes.BYTEA),
            Map.entry(UUID.class, BuiltinTypes.UUID),
            Map.entry(LocalDate.class, BuiltinTypes.DATE),
            Map.entry(LocalTime.class, BuiltinTypes.TIME),
            Map.entry(LocalDateTime.class, BuiltinTypes.TIMESTAMP),
            Map.entry(Instant.class, BuiltinTypes.TIMESTAMPTZ),
            Map.entry(OffsetDateTime.class, BuiltinTypes.TIMESTAMPTZ),
            Map.entry(ZonedDateTime.class, BuiltinTypes.TIMESTAMPTZ),
            Map.entry(Duration.class, BuiltinTypes.INTERVAL));

    private JavaClasses() {}

    /** Null, if no type corresponds. */
    public static @Nullable SqlType typeOf(Class<?> java) {
        if (CharSequence.class.isAssignableFrom(java) || Enum.class.isAssignableFrom(java)) {
            return BuiltinTypes.TEXT;
        }
        if (java.isArray() && java != byte[].class) {
            SqlType element = typeOf(java.componentType());
            return element == null || element.kind() == TypeKind.ARRAY ? null : ArrayType.of(element);
        }
        return TYPES.get(boxed(java));
    }

    /** @param what has the class, for the message */
    public static SqlType requireTypeOf(Class<?> java, String what) {
        SqlType type = typeOf(java);
        if (type == null) {
            throw new IllegalArgumentException("%s is of class %s, which has no SQL type: expected %s"
                    .formatted(what, java.getTypeName(), SUPPORTED));
        }
        return type;
    }

    /** The class itself, unless it is primitive. */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>.
    public static <T> Class<T> boxed(Class<T> java) {
        return java.isPrimitive()
                ? (Class<T>) MethodType.methodType(java).wrap().returnType()
                : java;
    }
}
