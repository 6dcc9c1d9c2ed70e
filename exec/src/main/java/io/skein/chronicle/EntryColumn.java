package io.skein.chronicle;

import io.skein.Column;
import io.skein.exec.client.java.JavaClasses;
import io.skein.exec.client.java.Property;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A column of a map's entries: the key or the value itself, or one of its properties. */
record EntryColumn(Column column, boolean ofKey, UnaryOperator<@Nullable Object> part) {
    private static final String KEY = "key";
    private static final String VALUE = "value";

    /** The key's columns, and then the value's. */
    static List<EntryColumn> of(Class<?> keyClass, Class<?> valueClass) {
        List<EntryColumn> columns = new ArrayList<>(of(keyClass, KEY, KEY + "_"));
        Set<String> taken = columns.stream().map(key -> key.column.name()).collect(Collectors.toSet());
        for (EntryColumn field : of(valueClass, VALUE, "")) {
            String name = field.column.name();
            columns.add(
                    taken.contains(name)
                            ? new EntryColumn(new Column(VALUE + "_" + name, field.column.type()), false, field.part)
                            : field);
        }
        return List.copyOf(columns);
    }

    private static List<EntryColumn> of(Class<?> type, String whole, String prefix) {
        boolean ofKey = whole.equals(KEY);
        if (JavaClasses.typeOf(type) != null) {
            return List.of(new EntryColumn(new Column(whole, type), ofKey, UnaryOperator.identity()));
        }
        List<EntryColumn> columns = Property.of(type).stream()
                .filter(property -> JavaClasses.typeOf(property.type()) != null)
                .map(property -> new EntryColumn(
                        new Column(prefix + property.column(), property.type()), ofKey, getter(property)))
                .toList();
        if (columns.isEmpty()) {
            throw new IllegalArgumentException(
                    "the map's %s is of class %s, which gives no column: expected it or a field of it to be %s"
                            .formatted(whole, type.getTypeName(), JavaClasses.SUPPORTED));
        }
        return columns;
    }

    private static UnaryOperator<@Nullable Object> getter(Property property) {
        MethodHandle getter = property.getterAs(Object.class);
        return owner -> {
            try {
                return (Object) getter.invokeExact(owner);
            } catch (Throwable failure) {
                throw Property.unchecked(failure);
            }
        };
    }
}
