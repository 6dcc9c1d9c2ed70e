package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.row.RowType;
import io.skein.planner.sql.syntax.FromItem;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A FROM item as names see it.
 *
 * @param name that qualifies its columns; null for a join or a subquery without an alias
 * @param schema of a table or view that has no alias
 * @param exposed whether its columns are found without a qualifier, which those inside a join are not
 * @param scalar whether it is a function of one value, for which its name alone then stands
 * @param namedRow null if its whole row is an anonymous one of its fields
 * @param systemFields those that a name finds but a star does not, such as {@code ctid}
 */
record Source(
        @Nullable String name,
        @Nullable String schema,
        List<Field> fields,
        boolean exposed,
        boolean scalar,
        @Nullable NamedRow namedRow,
        List<Field> systemFields) {
    /**
     * The whole row of a table, a view or a function of a composite type. It has the columns that the type has now, under
     * their own names, whatever an alias or the text of a view calls them.
     *
     * @param type made on demand, since few statements need it
     */
    record NamedRow(Supplier<RowType> type, List<? extends Expr> values) {
        static NamedRow of(TableDefinition table, List<? extends Expr> values) {
            return new NamedRow(
                    table::rowType, values.subList(0, table.visibleColumns().size()));
        }
    }

    /** A row of a table, under the table's name. */
    static Source of(TableDefinition table, List<? extends Expr> row) {
        return new Source(
                table.name().name(), table.name().schema(), Field.of(table, row), true, false, NamedRow.of(table, row));
    }

    Source(@Nullable String name, @Nullable String schema, List<Field> fields, boolean exposed, boolean scalar) {
        this(name, schema, fields, exposed, scalar, null);
    }

    Source(
            @Nullable String name,
            @Nullable String schema,
            List<Field> fields,
            boolean exposed,
            boolean scalar,
            @Nullable NamedRow namedRow) {
        this(name, schema, fields, exposed, scalar, namedRow, List.of());
    }

    Source withSystemFields(List<Field> changed) {
        return new Source(name, schema, fields, exposed, scalar, namedRow, changed);
    }

    static Source of(@Nullable String name, List<Field> fields) {
        return new Source(name, null, fields, true, false);
    }

    /** One that only a qualifier finds, such as {@code old} in RETURNING. */
    Source hiddenAs(String qualifier) {
        return new Source(qualifier, null, fields, false, scalar, namedRow, systemFields);
    }

    Source hidden() {
        return new Source(name, schema, fields, false, scalar, namedRow, systemFields);
    }

    Source aliased(FromItem.@Nullable Alias alias) {
        return alias == null
                ? this
                : new Source(
                        alias.name(),
                        null,
                        Field.renamed(fields, alias.columns(), alias.name()),
                        true,
                        scalar,
                        namedRow,
                        systemFields);
    }

    List<Field> fieldsNamed(String column) {
        List<Field> own =
                fields.stream().filter(field -> field.name().equals(column)).toList();
        return own.isEmpty() && !systemFields.isEmpty()
                ? Lists.without(systemFields, field -> !field.name().equals(column))
                : own;
    }

    /** Both lists together. No two items may go by one name, but for tables of different schemas. */
    static List<Source> combine(List<Source> first, List<Source> second, int position) {
        for (Source added : second) {
            if (first.stream().anyMatch(added::clashesWith)) {
                throw SqlState.DUPLICATE_ALIAS
                        .error("table name \"%s\" specified more than once", String.valueOf(added.name))
                        .at(position);
            }
        }
        return Lists.concat(first, second);
    }

    private boolean clashesWith(Source other) {
        return name != null
                && name.equals(other.name)
                && (schema == null || other.schema == null || schema.equals(other.schema));
    }
}
