package io.skein.exec.client.java;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a record of each row of a result. Components find their columns by name, whatever the case and underscores. */
public final class RowReader<R> {
    private final Constructor<R> constructor;
    private final int[] columns;
    private final ValueReader[] readers;

    public RowReader(Class<R> record, List<String> names, List<SqlType> types, Zone zone) {
        RecordComponent[] components = record.getRecordComponents();
        if (components == null) {
            throw new IllegalArgumentException(
                    "expected a record class for the columns " + names + ", but got " + record.getTypeName());
        }
        this.constructor = canonicalConstructor(record, components);
        this.columns = Arrays.stream(components)
                .mapToInt(component -> columnOf(component, names))
                .toArray();
        this.readers = new ValueReader[columns.length];
        Arrays.setAll(
                readers,
                i -> new ValueReader(
                        types.get(columns[i]),
                        components[i].getType(),
                        zone,
                        "column \"" + names.get(columns[i]) + '"'));
    }

    public List<R> read(Batch batch) {
        List<R> records = new ArrayList<>(batch.size());
        @Nullable Object[] values = new Object[columns.length];
        try {
            for (int row = 0; row < batch.size(); row++) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = readers[i].read(batch.column(columns[i]), row);
                }
                records.add(constructor.newInstance(values));
            }
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
            throw UserCode.failure(
                    "the constructor of " + constructor.getDeclaringClass().getSimpleName(), cause);
        }
        return records;
    }

    private static <R> Constructor<R> canonicalConstructor(Class<R> record, RecordComponent[] components) {
        try {
            return Property.opened(record.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new)));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(record + " has no canonical constructor", e);
        }
    }

    private static int columnOf(RecordComponent component, List<String> names) {
        int[] matches = IntStream.range(0, names.size())
                .filter(column -> plain(names.get(column)).equals(plain(component.getName())))
                .toArray();
        if (matches.length == 1) {
            return matches[0];
        }
        throw (matches.length == 0 ? SqlState.UNDEFINED_COLUMN : SqlState.AMBIGUOUS_COLUMN)
                .error(
                        "expected one column for %s.%s, but the result has %s",
                        component.getDeclaringRecord().getSimpleName(), component.getName(), names);
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
