package io.skein.chronicle;

import io.skein.Column;
import io.skein.TableSource;
import io.skein.exec.runtime.buffer.RowWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import net.openhft.chronicle.map.ChronicleMap;
import net.openhft.chronicle.map.ChronicleMapBuilder;
import net.openhft.chronicle.map.ExternalMapQueryContext;
import net.openhft.chronicle.map.MapEntry;
import net.openhft.chronicle.map.MapSegmentContext;

/**
 * A Chronicle Map as a {@link TableSource}.
 *
 * <pre>{@code
 * database.registerTable("quotes", ChronicleTable.of(map));
 * session.list(Quote.class, "SELECT * FROM quotes WHERE key IN (?, ?)", "ABC", "XYZ");
 * }</pre>
 *
 * <p><b>Columns.</b> A key of a class that has a SQL type is the column {@code key}, and such a value is {@code value}.
 * Any other value gives a column, named in snake case, for each component of a record, getter of a value interface or
 * field of a class; those that have no SQL type are left out. Any other key does likewise, with the prefix {@code key_}.
 * A field whose name the key has taken gets the prefix {@code value_}.
 *
 * <p><b>Reading.</b> Threads scan the map's segments side by side. {@code key = ?}, {@code key IN (...)} and {@code key =
 * ANY (?)} are look-ups, if the key is an integer, a string, a UUID or a {@code byte[]}. The map may be written
 * meanwhile: an entry is read whole, under its segment's lock, and one that is there throughout is read exactly once.
 * The entries together are no snapshot.
 */
public final class ChronicleTable implements TableSource, AutoCloseable {
    private static final int KEYS_PER_SPLIT = 1024;

    /** Those whose values are equal in SQL just when the map finds the one by the other. */
    private static final Set<Class<?>> SEARCHABLE_KEYS = Set.of(
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            String.class,
            CharSequence.class,
            UUID.class,
            byte[].class);

    private final ChronicleMap<?, ?> map;
    private final boolean owned;
    private final List<EntryColumn> columns;

    private ChronicleTable(ChronicleMap<?, ?> map, boolean owned) {
        this.map = map;
        this.owned = owned;
        this.columns = EntryColumn.of(map.keyClass(), map.valueClass());
    }

    /**
     * Checks that the JVM has the flags that Chronicle Map needs. Call it before creating a map, which without them fails
     * with an error that does not name them.
     *
     * @throws IllegalStateException that lists the missing flags
     */
    public static void checkJvmFlags() {
        JvmFlags.check();
    }

    /**
     * A table of a map that stays the application's to close.
     *
     * @throws IllegalArgumentException if the key or the value gives no column
     * @throws IllegalStateException that lists the missing JVM flags
     */
    public static ChronicleTable of(ChronicleMap<?, ?> map) {
        checkJvmFlags();
        return new ChronicleTable(map, false);
    }

    /**
     * A table of the map that is persisted in a file, which other processes may be writing. It must be closed.
     *
     * @throws IllegalArgumentException if the map has other classes, or the key or the value gives no column
     * @throws IllegalStateException that lists the missing JVM flags
     */
    public static ChronicleTable open(Path file, Class<?> keyClass, Class<?> valueClass) throws IOException {
        checkJvmFlags();
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            throw new NoSuchFileException(file.toString(), null, "expected the file of a persisted Chronicle Map");
        }
        ChronicleMap<?, ?> map = ChronicleMapBuilder.of(keyClass, valueClass).createPersistedTo(file.toFile());
        try {
            if (map.keyClass() != keyClass || map.valueClass() != valueClass) {
                throw new IllegalArgumentException("expected a map of %s to %s, but %s maps %s to %s"
                        .formatted(
                                keyClass.getName(),
                                valueClass.getName(),
                                file,
                                map.keyClass().getName(),
                                map.valueClass().getName()));
            }
            return new ChronicleTable(map, true);
        } catch (RuntimeException failure) {
            map.close();
            throw failure;
        }
    }

    @Override
    public List<Column> columns() {
        return columns.stream().map(EntryColumn::column).toList();
    }

    @Override
    public long estimatedRows() {
        return map.longSize();
    }

    @Override
    public boolean usesFilter(int column, Filter.Operator operator) {
        return column == 0 && operator == Filter.Operator.IN && SEARCHABLE_KEYS.contains(map.keyClass());
    }

    @Override
    public List<Split> splits(Set<Integer> wanted, List<Filter> filters) {
        int[] read = wanted.stream().mapToInt(Integer::intValue).toArray();
        Optional<List<Object>> keys = filters.stream().map(Filter::values).min(Comparator.comparingInt(List::size));
        if (keys.isEmpty()) {
            return IntStream.range(0, map.segments())
                    .<Split>mapToObj(segment -> rows -> scan(map, segment, read, rows))
                    .toList();
        }
        List<Split> splits = new ArrayList<>();
        for (int from = 0; from < keys.get().size(); from += KEYS_PER_SPLIT) {
            List<Object> some = keys.get()
                    .subList(from, Math.min(from + KEYS_PER_SPLIT, keys.get().size()));
            splits.add(rows -> lookUp(map, some, read, rows));
        }
        return splits;
    }

    /** Closes the map if {@link #open} opened it. */
    @Override
    public void close() {
        if (owned) {
            map.close();
        }
    }

    /** A segment's lock belongs to a thread and keeps writers waiting, so all of the segment is read in one call. */
    private <K, V> boolean scan(ChronicleMap<K, V> entries, int segment, int[] read, RowWriter rows) {
        try (MapSegmentContext<K, V, ?> context = entries.segmentContext(segment)) {
            context.forEachSegmentEntry(entry -> write(entry, read, rows));
        }
        return false;
    }

    private <K, V> boolean lookUp(ChronicleMap<K, V> entries, List<Object> keys, int[] read, RowWriter rows) {
        for (Object key : keys) {
            try (ExternalMapQueryContext<K, V, ?> context =
                    entries.queryContext(entries.keyClass().cast(key))) {
                context.readLock().lock();
                MapEntry<K, V> entry = context.entry();
                if (entry != null) {
                    write(entry, read, rows);
                }
            }
        }
        return false;
    }

    /** The key and the value are decoded only if a column needs them. */
    private void write(MapEntry<?, ?> entry, int[] read, RowWriter rows) {
        Object key = null;
        Object value = null;
        for (int position : read) {
            EntryColumn column = columns.get(position);
            if (column.ofKey()) {
                key = key == null ? entry.key().get() : key;
            } else {
                value = value == null ? entry.value().get() : value;
            }
            rows.set(position, column.part().apply(column.ofKey() ? key : value));
        }
        rows.endRow();
    }
}
