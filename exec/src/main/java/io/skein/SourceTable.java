package io.skein;

import io.skein.TableSource.Filter;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.source.ColumnFilter;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Vector;
import io.skein.exec.client.java.JavaClasses;
import io.skein.exec.client.java.UserCode;
import io.skein.exec.client.java.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@link TableSource} as the engine sees it. */
final class SourceTable implements ExternalTable {
    private final String name;
    private final TableSource source;
    private final List<io.skein.Column> declared;
    private final List<Column> columns = new ArrayList<>();
    private final List<Set<ColumnFilter.Kind>> usable = new ArrayList<>();

    SourceTable(String name, TableSource source) {
        this.name = name;
        this.source = source;
        this.declared = call(() -> List.copyOf(source.columns()));
        Set<String> names = new HashSet<>();
        for (io.skein.Column column : declared) {
            if (!names.add(column.name())) {
                throw NameErrors.repeatedColumn(column.name());
            }
            int position = columns.size();
            columns.add(new Column(column.name(), JavaClasses.requireTypeOf(column.type(), column.name())));
            usable.add(Arrays.stream(ColumnFilter.Kind.values())
                    .filter(test -> call(() -> source.usesFilter(position, operator(test))))
                    .collect(Collectors.toSet()));
        }
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long rows() {
        return Math.max(0, call(source::estimatedRows));
    }

    @Override
    public boolean uses(int column, ColumnFilter.Kind test) {
        return usable.get(column).contains(test);
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        List<Filter> filters = new ArrayList<>();
        for (ColumnFilter filter : request.filters()) {
            List<Object> values = values(filter);
            if (!values.isEmpty()) {
                filters.add(new Filter(filter.column(), operator(filter.test()), values));
            } else if (filter.test() == ColumnFilter.Kind.ONE_OF) {
                return new SourceScan(this, request.columns(), List.of());
            }
        }
        Set<Integer> wanted = Collections.unmodifiableSet(new LinkedHashSet<>(request.columns()));
        return new SourceScan(
                this, request.columns(), call(() -> List.copyOf(source.splits(wanted, List.copyOf(filters)))));
    }

    /** For messages. */
    String place(int column) {
        return "column \"%s\" of table \"%s\"".formatted(columns.get(column).name(), name);
    }

    /** Runs the application's code. */
    <T> T call(Callable<T> code) {
        try {
            return code.call();
        } catch (Throwable failure) {
            throw UserCode.failure("the source of table \"" + name + '"', failure);
        }
    }

    /** Those of a filter's values that the column's class holds exactly. No row equals another, and no bound can be it. */
    private List<Object> values(ColumnFilter filter) {
        SqlType type = columns.get(filter.column()).type();
        String place = place(filter.column());
        ValueReader reader = new ValueReader(type, declared.get(filter.column()).type(), Zone.UTC, place);
        Vector holder = Vector.of(type);
        List<Object> values = new ArrayList<>();
        // By their order, 1.0 and 1.00 are one value.
        for (Object datum : new TreeSet<>(filter.values())) {
            holder.fill(datum, 1);
            Object value = readOrNull(reader, holder);
            if (value != null && (!(value instanceof Float narrow) || datum.equals(narrow.doubleValue()))) {
                values.add(value);
            }
        }
        return List.copyOf(values);
    }

    private static @Nullable Object readOrNull(ValueReader reader, Vector holder) {
        try {
            return reader.read(holder, 0);
        } catch (SqlError unfit) {
            return null;
        }
    }

    private static Filter.Operator operator(ColumnFilter.Kind test) {
        return switch (test) {
            case ONE_OF -> Filter.Operator.IN;
            case LESS -> Filter.Operator.LESS;
            case LESS_OR_EQUAL -> Filter.Operator.LESS_OR_EQUAL;
            case GREATER -> Filter.Operator.GREATER;
            case GREATER_OR_EQUAL -> Filter.Operator.GREATER_OR_EQUAL;
        };
    }
}
