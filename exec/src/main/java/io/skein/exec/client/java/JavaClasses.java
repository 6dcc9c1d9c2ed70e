package io.skein.exec.client.java;

import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which SQL type a Java class stands for, and the reverse. */
public final class JavaClasses {
    /** For messages. */
    public static final String SUPPORTED = "a primitive or its box, String, an enum, BigDecimal, BigInteger, UUID, "
            + "LocalDate, LocalTime, LocalDateTime, Instant, OffsetDateTime, Duration, or an array of one of those";

    private static final Map<Class<?>, SqlType> TYPES = typesByClass();

    private JavaClasses() {}

    /** A class stands for the first built-in type that it is natural to or can be written to. */
    private static Map<Class<?>, SqlType> typesByClass() {
        Map<Class<?>, SqlType> types = new HashMap<>(Map.of(
                Byte.class,
                BuiltinTypes.SMALLINT,
                BigInteger.class,
                BuiltinTypes.NUMERIC,
                Character.class,
                BuiltinTypes.TEXT));
        for (SqlType type : TypeLibrary.types()) {
            types.putIfAbsent(type.javaClass(), type);
            type.javaForms().stream()
                    .filter(form -> form.toDatum() != null)
                    .forEach(form -> types.putIfAbsent(form.javaClass(), type));
        }
        return types;
    }

    /** Null, if no type corresponds. */
    public static @Nullable SqlType typeOf(Class<?> java) {
        SqlType known = TYPES.get(boxed(java));
        if (known != null) {
            return known;
        }
        if (CharSequence.class.isAssignableFrom(java) || Enum.class.isAssignableFrom(java)) {
            return BuiltinTypes.TEXT;
        }
        if (java.isArray()) {
            SqlType element = typeOf(java.componentType());
            return element == null || element.kind() == TypeKind.ARRAY ? element : ArrayType.of(element);
        }
        return null;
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
