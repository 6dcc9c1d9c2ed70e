package io.skein;

import io.skein.exec.client.java.Property;
import io.skein.exec.runtime.buffer.RowWriter;
import java.lang.invoke.MethodHandle;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A collection of records as a table. A scan takes an array of them, and its splits are ranges of that. */
final class RecordSource implements TableSource {
    private static final int SPLIT_ROWS = 1 << 13;

    private final Collection<? extends Record> records;
    private final List<Column> columns;
    private final List<Component> components;

    /** Copies one component to its column. */
    private interface Component {
        void copy(Object record, RowWriter rows) throws Throwable;
    }

    RecordSource(Class<? extends Record> type, Collection<? extends Record> records) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException("expected a record class, but got " + type.getTypeName());
        }
        List<Property> properties = Property.of(type);
        this.records = records;
        this.columns = properties.stream()
                .map(property -> new Column(property.column(), property.type()))
                .toList();
        this.components = IntStream.range(0, properties.size())
                .mapToObj(column -> component(properties.get(column), column))
                .toList();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long estimatedRows() {
        return records.size();
    }

    @Override
    public List<Split> splits(Set<Integer> wanted, List<Filter> filters) {
        Component[] read = wanted.stream().map(components::get).toArray(Component[]::new);
        Object[] all = records.toArray();
        return IntStream.range(0, (int) ((all.length + (SPLIT_ROWS - 1L)) / SPLIT_ROWS))
                .<Split>mapToObj(split -> new Range(all, split * SPLIT_ROWS, read))
                .toList();
    }

    /** Numbers are not boxed on their way. */
    private static Component component(Property property, int column) {
        Class<?> type = property.type();
        if (type == float.class || type == double.class) {
            MethodHandle getter = property.getterAs(double.class);
            return (record, rows) -> rows.set(column, (double) getter.invokeExact(record));
        }
        if (type.isPrimitive() && type != boolean.class && type != char.class) {
            MethodHandle getter = property.getterAs(long.class);
            return (record, rows) -> rows.set(column, (long) getter.invokeExact(record));
        }
        MethodHandle getter = property.getterAs(Object.class);
        return (record, rows) -> rows.set(column, (Object) getter.invokeExact(record));
    }

    private static final class Range implements Split {
        private final Object[] records;
        private final Component[] components;
        private final int end;
        private int next;

        Range(Object[] records, int start, Component[] components) {
            this.records = records;
            this.components = components;
            this.end = start + Math.min(SPLIT_ROWS, records.length - start);
            this.next = start;
        }

        @Override
        public boolean read(RowWriter rows) {
            try {
                for (; next < end && !rows.isFull(); next++) {
                    Object record =
                            Objects.requireNonNull(records[next], "expected a record, but the collection holds null");
                    for (Component component : components) {
                        component.copy(record, rows);
                    }
                    rows.endRow();
                }
                return next < end;
            } catch (Throwable failure) {
                throw Property.unchecked(failure);
            }
        }
    }
}
