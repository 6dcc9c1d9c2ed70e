package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the columns that a name or a star stands for, from the innermost query outwards. */
final class ColumnResolver {

    private final Scope scope;

    private record Found(Scope scope, Source source) {}

    ColumnResolver(Scope scope) {
        this.scope = scope;
    }

    Expr resolve(Expression.ColumnReference reference) {
        List<String> names = reference.names();
        String column = names.get(names.size() - 1);
        RoutineArguments arguments = scope.namespace().arguments();
        if (arguments != null
                && (names.size() == 1 ? !isColumn(column) : find(null, names.get(names.size() - 2)) == null)) {
            Expr argument = arguments.named(reference);
            if (argument != null) {
                return argument;
            }
        }
        scope.clause().requireColumns();
        if (names.size() == 1) {
            return unqualified(column, reference.position());
        }
        Found found = source(names.subList(0, names.size() - 1));
        Expr value = column(found, column, reference.position());
        if (value == null) {
            value = new CallBinder(scope).onValue(column, reference, valueOf(found, reference.position()));
        }
        if (value == null) {
            throw undefined(column, String.join(".", names));
        }
        return value;
    }

    private static @Nullable Expr column(Found found, String name, int position) {
        List<Field> fields = found.source.fieldsNamed(name);
        return fields.isEmpty() ? null : use(found.scope, only(fields), position);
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
        return valueOf(whole, position);
    }

    /** {@code table.*} where one value is expected. */
    Expr resolve(Expression.Star star) {
        if (star.qualifier().isEmpty()) {
            throw SqlError.unsupported("row expansion via \"*\" here");
        }
        scope.clause().requireColumns();
        return valueOf(source(star.qualifier()), star.position());
    }

    private static Expr valueOf(Found found, int position) {
        return found.source.scalar()
                ? use(found.scope, found.source.fields().get(0), position)
                : rowOf(found, position).value();
    }

    private SqlError undefined(String column, String written) {
        SystemColumns.noteMissing(column, scope.context());
        return SqlState.UNDEFINED_COLUMN.error("column \"%s\" does not exist", written);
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
        Found whole = star.row() == null ? null : itemNamedBy(star.row());
        if (star.row() != null && whole == null) {
            return FieldBinder.all(scope.bind(star.row()));
        }
        List<Found> sources = new ArrayList<>();
        try {
            if (whole != null) {
                sources.add(whole);
            } else if (!star.qualifier().isEmpty()) {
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

    /** The row of the FROM item that an expression names as a whole, or null if it is anything else. */
    @Nullable
    WholeRow wholeRow(Expression expression) {
        Found found = itemNamedBy(expression);
        return found == null ? null : rowOf(found, expression.position());
    }

    /** {@code (t).c} as the column {@code t.c}; null unless the expression names a FROM item that has the column. */
    @Nullable
    Expr columnOfWholeRow(Expression row, String name) {
        Found found = itemNamedBy(row);
        return found == null ? null : column(found, name, row.position());
    }

    /** In a view, a star stands for the columns that there were when it was made, but a whole row for those of today. */
    private static WholeRow rowOf(Found found, int position) {
        Source.NamedRow named = found.source.namedRow();
        List<Expr> values = named == null ? Field.values(found.source.fields()) : List.copyOf(named.values());
        Scope owner = found.scope;
        List<Expr> fields = new ArrayList<>();
        for (Expr value : values) {
            owner.level().adopt(value);
            fields.add(
                    named == null
                            ? owner.context().reference(value, position)
                            : owner.context().referenceInRow(value, position));
        }
        RowType type = named == null
                ? RowType.anonymous(Field.names(found.source.fields()), Variables.typesOf(values))
                        .withCollations(owner.variables().collationsOf(values))
                : named.type().get();
        Expr present = use(owner, new Field("present", owner.level().presenceOf(values)), position);
        return new WholeRow(type, List.copyOf(fields), present);
    }

    private @Nullable Found itemNamedBy(Expression expression) {
        Found found = null;
        if (expression instanceof Expression.Star star && !star.qualifier().isEmpty()) {
            found = source(star.qualifier());
        } else if (expression instanceof Expression.ColumnReference reference
                && reference.names().size() == 1
                && !isColumn(reference.names().get(0))) {
            found = find(null, reference.names().get(0));
        }
        return found == null || found.source.scalar() ? null : found;
    }

    private boolean isColumn(String name) {
        Scope place = scope;
        while (place != null && exposedFields(place, name).isEmpty()) {
            place = place.outer();
        }
        return place != null;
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
