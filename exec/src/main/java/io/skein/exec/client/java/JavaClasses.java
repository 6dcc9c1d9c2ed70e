package io.skein.exec.client.java;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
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
            Map.entry(Boolean.class, SqlType.BOOLEAN),
            Map.entry(Byte.class, SqlType.SMALLINT),
            Map.entry(Short.class, SqlType.SMALLINT),
            Map.entry(Integer.class, SqlType.INTEGER),
            Map.entry(Long.class, SqlType.BIGINT),
            Map.entry(Float.class, SqlType.REAL),
            Map.entry(Double.class, SqlType.DOUBLE),
            Map.entry(BigDecimal.class, SqlType.NUMERIC),
            Map.entry(BigInteger.class, SqlType.NUMERIC),
            Map.entry(Character.class, SqlType.TEXT),
            Map.entry(byte[].class, SqlType.BYTEA),
            Map.entry(UUID.class, SqlType.UUID),
            Map.entry(LocalDate.class, SqlType.DATE),
            Map.entry(LocalTime.class, SqlType.TIME),
            Map.entry(LocalDateTime.class, SqlType.TIMESTAMP),
            Map.entry(Instant.class, SqlType.TIMESTAMPTZ),
            Map.entry(OffsetDateTime.class, SqlType.TIMESTAMPTZ),
            Map.entry(ZonedDateTime.class, SqlType.TIMESTAMPTZ),
            Map.entry(Duration.class, SqlType.INTERVAL));

    private JavaClasses() {}

    /** Null, if no type corresponds. */
    public static @Nullable SqlType typeOf(Class<?> java) {
        if (CharSequence.class.isAssignableFrom(java) || Enum.class.isAssignableFrom(java)) {
            return SqlType.TEXT;
        }
        if (java.isArray() && java != byte[].class) {
            SqlType element = typeOf(java.componentType());
            return element == null || element.kind() == TypeKind.ARRAY ? null : SqlType.arrayOf(element);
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

    /** The class that holds the values of a type most naturally. */
    public static Class<?> classOf(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN -> Boolean.class;
            case SMALLINT -> Short.class;
            case INTEGER -> Integer.class;
            case BIGINT -> Long.class;
            case REAL -> Float.class;
            case DOUBLE -> Double.class;
            case NUMERIC -> BigDecimal.class;
            case TEXT, VARCHAR, CHAR, JSON, JSONB, UNKNOWN -> String.class;
            case BYTEA -> byte[].class;
            case DATE -> LocalDate.class;
            case TIME -> LocalTime.class;
            case TIMESTAMP -> LocalDateTime.class;
            case TIMESTAMPTZ -> Instant.class;
            case INTERVAL -> Duration.class;
            case UUID -> UUID.class;
            case ARRAY -> classOf(type.elementType()).arrayType();
        };
    }

    /** The class itself, unless it is primitive. */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>.
    public static <T> Class<T> boxed(Class<T> java) {
        return java.isPrimitive()
                ? (Class<T>) MethodType.methodType(java).wrap().returnType()
                : java;
    }
}
