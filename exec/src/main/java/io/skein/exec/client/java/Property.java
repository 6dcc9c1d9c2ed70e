package io.skein.exec.client.java;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value that the objects of a class have: a record's component, an interface's getter or a field. */
public final class Property {
    private static final Pattern GETTER_PREFIX = Pattern.compile("^(getVolatile|get|is)(?=\\p{Lu})");
    private static final Pattern WORD_START =
            Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private final String column;
    private final Class<?> type;
    private final MethodHandle getter;

    private Property(String name, MethodHandle getter) {
        this.column = WORD_START.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
        this.type = getter.type().returnType();
        this.getter = getter;
    }

    /** Components and fields come in the order of their declaration, and getters, which have none, by name. */
    public static List<Property> of(Class<?> owner) {
        if (owner.isRecord()) {
            return Arrays.stream(owner.getRecordComponents())
                    .map(component -> of(component.getName(), component.getAccessor()))
                    .toList();
        }
        return owner.isInterface() ? getters(owner) : fields(owner);
    }

    /** The name in snake case: {@code order_id} for {@code orderId}. */
    public String column() {
        return column;
    }

    public Class<?> type() {
        return type;
    }

    /** The getter, as a function from {@code Object} to a class to which the value can be widened or boxed. */
    public MethodHandle getterAs(Class<?> result) {
        return getter.asType(MethodType.methodType(result, Object.class));
    }

    /** What a getter threw, to be thrown again as it is. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new UndeclaredThrowableException(thrown);
    }

    /** Lets us call a member of a class that is not public. */
    static <T extends AccessibleObject> T opened(T member) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException(
                    "cannot access " + member + ": expected it to be public and exported, or its package to be open");
        }
        return member;
    }

    private static List<Property> getters(Class<?> owner) {
        Map<String, Property> byColumn = new TreeMap<>();
        for (Method method : owner.getMethods()) {
            if (method.getParameterCount() == 0
                    && method.getReturnType() != void.class
                    && Modifier.isAbstract(method.getModifiers())
                    && !isInfrastructure(method.getDeclaringClass())) {
                Property property = of(GETTER_PREFIX.matcher(method.getName()).replaceFirst(""), method);
                byColumn.putIfAbsent(property.column, property);
            }
        }
        return List.copyOf(byColumn.values());
    }

    /** What a value inherits so that Chronicle can store it is no part of its data. */
    private static boolean isInfrastructure(Class<?> type) {
        String home = type.getPackageName();
        return home.startsWith("java.") || (home.startsWith("net.openhft.") && !home.endsWith(".core.values"));
    }

    private static List<Property> fields(@Nullable Class<?> owner) {
        if (owner == null || isInfrastructure(owner)) {
            return List.of();
        }
        Stream<Property> own = Arrays.stream(owner.getDeclaredFields())
                .filter(field -> !field.isSynthetic()
                        && !Modifier.isStatic(field.getModifiers())
                        && !Modifier.isTransient(field.getModifiers()))
                .map(Property::of);
        return Stream.concat(fields(owner.getSuperclass()).stream(), own).toList();
    }

    private static Property of(String name, Method method) {
        try {
            return new Property(name, MethodHandles.lookup().unreflect(opened(method)));
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("cannot call " + method, e);
        }
    }

    private static Property of(Field field) {
        try {
            return new Property(field.getName(), MethodHandles.lookup().unreflectGetter(opened(field)));
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("cannot read " + field, e);
        }
    }
}
