package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the columns that a name or a star stands for, from the innermost query outwards. */
final class ColumnResolver {
    private static final Set<String> SYSTEM_COLUMNS = Set.of("ctid", "xmin", "xmax", "cmin", "cmax", "tableoid");

    private final Scope scope;

    private record Found(Scope scope, Source source) {}

    ColumnResolver(Scope scope) {
        this.scope = scope;
    }

    Expr resolve(Expression.ColumnReference reference) {
        scope.clause().requireColumns();
        List<String> names = reference.names();
        String column = names.get(names.size() - 1);
        if (names.size() == 1) {
            return unqualified(column, reference.position());
        }
        Found found = source(names.subList(0, names.size() - 1));
        List<Field> fields = found.source.fieldsNamed(column);
        if (fields.isEmpty()) {
            throw undefined(column, String.join(".", names));
        }
        return use(found.scope, only(fields), reference.position());
    }

    private Expr unqualified(String column, int position) {
        for (Scope place = scope; place != null; place = place.outer()) {
            List<Field> fields = exposedFields(place, column);
            if (!fields.isEmpty()) {
                return use(place, only(fields), position);
            }
        }
        Found whole = find(null, column);
        if (whole == null) {
            throw undefined(column, column);
        }
        if (!whole.source.scalar()) {
            throw SqlError.unsupported("a whole row as a value");
        }
        return use(whole.scope, whole.source.fields().get(0), position);
    }

    private static SqlError undefined(String column, String written) {
        return SYSTEM_COLUMNS.contains(column)
                ? SqlError.unsupported("the system column " + column)
                : SqlState.UNDEFINED_COLUMN.error("column \"%s\" does not exist", written);
    }

    /** Whether a FROM item of this very query has such a column. */
    boolean isLocalColumn(String column) {
        return !exposedFields(scope, column).isEmpty();
    }

    private static List<Field> exposedFields(Scope place, String column) {
        List<Field> fields = new ArrayList<>();
        for (Source source : place.sources()) {
            if (source.exposed()) {
                fields.addAll(source.fieldsNamed(column));
            }
        }
        return fields;
    }

    List<Field> expand(Expression.Star star) {
        scope.namespace().noteStar();
        List<Found> sources = new ArrayList<>();
        try {
            if (!star.qualifier().isEmpty()) {
                sources.add(source(star.qualifier()));
            } else if (scope.sources().isEmpty()) {
                throw SqlState.SYNTAX_ERROR.error("SELECT * with no tables specified is not valid");
            } else {
                scope.sources().stream()
                        .filter(Source::exposed)
                        .forEach(source -> sources.add(new Found(scope, source)));
            }
        } catch (SqlError error) {
            throw error.at(star.position());
        }
        return sources.stream()
                .flatMap(found -> found.source.fields().stream()
                        .map(field -> new Field(field.name(), use(found.scope, field, star.position()))))
                .toList();
    }

    /** The fields of the FROM item that an expression names as a whole, or null if it is anything else. */
    @Nullable
    List<Field> wholeRowFields(Expression expression) {
        Expression.Star star = asStar(expression);
        return star == null ? null : rowOf(star);
    }

    /** A star stands for the columns that there were when a view was made, but a whole row for those that there are now. */
    private List<Field> rowOf(Expression.Star star) {
        Found found = source(star.qualifier());
        List<Field> row = found.source.storedRow();
        if (row == null) {
            return expand(star);
        }
        row.forEach(field -> found.scope.level().adopt(field.value()));
        return row.stream()
                .map(field -> new Field(field.name(), scope.context().referenceInRow(field.value(), star.position())))
                .toList();
    }

    /** As {@link #wholeRowFields}, for a use that must tell a row of NULLs from one that an outer join left out. */
    RowArguments.@Nullable Row wholeRow(Expression expression) {
        Expression.Star star = asStar(expression);
        if (star == null) {
            return null;
        }
        List<Field> fields = rowOf(star);
        Scope owner = source(star.qualifier()).scope;
        Expr present = owner.level().presenceOf(Field.values(fields));
        return new RowArguments.Row(fields, use(owner, new Field("present", present), star.position()));
    }

    private Expression.@Nullable Star asStar(Expression expression) {
        if (expression instanceof Expression.Star star && !star.qualifier().isEmpty()) {
            return star;
        }
        if (!(expression instanceof Expression.ColumnReference reference)
                || reference.names().size() > 1) {
            return null;
        }
        String name = reference.names().get(0);
        for (Scope place = scope; place != null; place = place.outer()) {
            if (!exposedFields(place, name).isEmpty()) {
                return null;
            }
        }
        Found found = find(null, name);
        return found == null || found.source.scalar()
                ? null
                : new Expression.Star(reference.names(), reference.position());
    }

    private Found source(List<String> qualifier) {
        if (qualifier.size() > 2) {
            throw SqlError.unsupported("a reference across databases");
        }
        String name = qualifier.get(qualifier.size() - 1);
        Found found = find(qualifier.size() == 2 ? qualifier.get(0) : null, name);
        if (found == null && scope.namespace().isOfView()) {
            // The text may name a schema that the table has since been moved out of.
            found = find(null, name);
        }
        if (found == null) {
            throw SqlState.UNDEFINED_TABLE.error("missing FROM-clause entry for table \"%s\"", name);
        }
        return found;
    }

    private @Nullable Found find(@Nullable String schema, String name) {
        for (Scope place = scope; place != null; place = place.outer()) {
            List<Source> matches = place.sources().stream()
                    .filter(source -> name.equals(source.name()) && (schema == null || schema.equals(source.schema())))
                    .toList();
            if (matches.size() > 1) {
                throw SqlState.AMBIGUOUS_ALIAS.error("table reference \"%s\" is ambiguous", name);
            }
            if (!matches.isEmpty()) {
                return new Found(place, matches.get(0));
            }
        }
        return null;
    }

    private static Field only(List<Field> fields) {
        if (fields.size() > 1) {
            throw SqlState.AMBIGUOUS_COLUMN.error(
                    "column reference \"%s\" is ambiguous", fields.get(0).name());
        }
        return fields.get(0);
    }

    private static Expr use(Scope owner, Field field, int position) {
        owner.level().adopt(field.value());
        return owner.context().reference(field.value(), position);
    }
}
