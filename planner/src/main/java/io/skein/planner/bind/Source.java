package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.FromItem;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A FROM item as names see it.
 *
 * @param name that qualifies its columns; null for a join or a subquery without an alias
 * @param schema of a table or view that has no alias
 * @param exposed whether its columns are found without a qualifier, which those inside a join are not
 * @param scalar whether it is a function of one value, for which its name alone then stands
 * @param storedRow the columns that a table or a view has now, under their own names; null for any other item
 */
record Source(
        @Nullable String name,
        @Nullable String schema,
        List<Field> fields,
        boolean exposed,
        boolean scalar,
        @Nullable List<Field> storedRow) {
    Source(@Nullable String name, @Nullable String schema, List<Field> fields, boolean exposed, boolean scalar) {
        this(name, schema, fields, exposed, scalar, null);
    }

    static Source of(@Nullable String name, List<Field> fields) {
        return new Source(name, null, fields, true, false);
    }

    Source hidden() {
        return new Source(name, schema, fields, false, scalar, storedRow);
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
                        storedRow);
    }

    List<Field> fieldsNamed(String column) {
        return fields.stream().filter(field -> field.name().equals(column)).toList();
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
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private boolean clashesWith(Source other) {
        return name != null
                && name.equals(other.name)
                && (schema == null || other.schema == null || schema.equals(other.schema));
    }
}
