package io.skein.it.generated;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A table, a view or a CTE.
 *
 * @param hasKey whether the first column tells all rows apart
 */
record Table(String name, List<Column> columns, boolean hasKey) {
    /** One whose columns are named as those of every generated query are. */
    static Table derived(String name, List<Type> types) {
        List<Column> columns = IntStream.range(0, types.size())
                .mapToObj(i -> Column.of("c" + i, types.get(i), "", true))
                .toList();
        return new Table(name, columns, false);
    }

    Scope as(String alias) {
        List<Term> terms = columns.stream().map(column -> column.in(alias)).toList();
        return new Scope(terms, Term.sqlOf(hasKey ? terms.subList(0, 1) : terms), List.of());
    }

    Column column(String columnName) {
        return columns.stream()
                .filter(column -> column.name().equals(columnName))
                .findFirst()
                .orElseThrow();
    }

    List<Column> columnsAfterKey() {
        return columns.subList(1, columns.size());
    }

    String columnNames() {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }
}
