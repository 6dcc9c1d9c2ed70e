package io.skein.planner.bind;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A named value: a column of a FROM item, or of a result. */
record Field(String name, Expr value) {
    static List<Field> of(List<String> names, List<? extends Expr> values) {
        return IntStream.range(0, values.size())
                .mapToObj(column -> new Field(names.get(column), values.get(column)))
                .toList();
    }

    /** The columns of a table that SQL sees. */
    static List<Field> of(TableDefinition table, List<? extends Expr> values) {
        return of(table.columnNames(), values.subList(0, table.visibleColumns().size()));
    }

    static List<String> names(List<Field> fields) {
        return fields.stream().map(Field::name).toList();
    }

    static List<Expr> values(List<Field> fields) {
        return fields.stream().map(Field::value).toList();
    }

    /** The fields with the first ones under new names, as an alias or a WITH query gives them. */
    static List<Field> renamed(List<Field> fields, List<Identifier> names, String owner) {
        if (names.size() > fields.size()) {
            throw SqlState.INVALID_COLUMN_REFERENCE
                    .error(
                            "\"%s\" has %d columns available but %d columns specified",
                            owner, fields.size(), names.size())
                    .at(names.get(fields.size()).position());
        }
        List<Field> renamed = new ArrayList<>(fields);
        for (int column = 0; column < names.size(); column++) {
            renamed.set(
                    column,
                    new Field(names.get(column).name(), fields.get(column).value()));
        }
        return renamed;
    }
}
