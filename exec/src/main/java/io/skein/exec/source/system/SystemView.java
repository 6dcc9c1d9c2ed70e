package io.skein.exec.source.system;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.source.ComputedTable;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a view that has a row for each of some objects, by saying how each column is read from an object.
 *
 * @param <T> the class of those objects
 */
public final class SystemView<T> {
    private static final long ESTIMATED_ROWS = 100;

    private final Function<ScanRequest, Stream<T>> objects;
    private final List<ExternalTable.Column> columns = new ArrayList<>();
    private final List<Function<T, ? extends @Nullable Object>> values = new ArrayList<>();

    public SystemView(Function<ScanRequest, Stream<T>> objects) {
        this.objects = objects;
    }

    /** Adds a column. Its values are datums of the type, or strings, booleans or integers. */
    public SystemView<T> column(String name, SqlType type, Function<T, ? extends @Nullable Object> value) {
        columns.add(new ExternalTable.Column(name, type));
        values.add(value);
        return this;
    }

    public SystemView<T> text(String name, Function<T, @Nullable String> value) {
        return column(name, BuiltinTypes.TEXT, value);
    }

    public SystemView<T> integer(String name, Function<T, @Nullable Integer> value) {
        return column(name, BuiltinTypes.INTEGER, value);
    }

    public SystemView<T> bigint(String name, Function<T, @Nullable Long> value) {
        return column(name, BuiltinTypes.BIGINT, value);
    }

    /** The SQL standard's spelling of a boolean. */
    SystemView<T> yesOrNo(String name, Predicate<T> value) {
        return text(name, object -> value.test(object) ? "YES" : "NO");
    }

    /** The three columns by which {@code information_schema} names an object of a kind, such as {@code table}. */
    SystemView<T> named(String kind, Function<T, QualifiedName> name) {
        return text(kind + "_catalog", object -> QualifiedName.DATABASE)
                .text(kind + "_schema", object -> name.apply(object).schema())
                .text(kind + "_name", object -> name.apply(object).name());
    }

    /** Gives every string column so far the collation {@code "C"}, as the names in PostgreSQL's catalogs have. */
    SystemView<T> inCollationC() {
        columns.replaceAll(column -> new ExternalTable.Column(column.name(), column.type(), Collation.ASCII));
        return this;
    }

    public ExternalTable toTable() {
        return new ComputedTable(
                List.copyOf(columns),
                ESTIMATED_ROWS,
                request -> objects.apply(request).map(this::row).toList());
    }

    private List<@Nullable Object> row(T object) {
        List<@Nullable Object> row = new ArrayList<>(values.size());
        values.forEach(value -> row.add(datum(value.apply(object))));
        return row;
    }

    /** The datum of a string, a boolean or an integer. Anything else is one already. */
    public static @Nullable Object datum(@Nullable Object value) {
        if (value instanceof String text) {
            return Bytes.utf8(text);
        }
        if (value instanceof Boolean truth) {
            return truth ? 1L : 0L;
        }
        return value instanceof Integer || value instanceof Short ? (Object) ((Number) value).longValue() : value;
    }
}
