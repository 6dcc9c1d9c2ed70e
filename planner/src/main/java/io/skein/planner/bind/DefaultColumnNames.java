package io.skein.planner.bind;

import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.SelectItem;
import org.jspecify.annotations.Nullable;

/** The name that a result column has when it is given none. */
final class DefaultColumnNames {
    private static final String NONE = "?column?";

    /** A strong name, such as a column's, shows through a cast or a CASE; a weak one gives way to theirs. */
    private record Name(String text, boolean strong) {}

    private final Level level;

    /** For expressions that have been bound on this level. */
    DefaultColumnNames(Level level) {
        this.level = level;
    }

    String of(SelectItem item) {
        return item.alias() != null ? item.alias() : name(item.expression()).text;
    }

    private Name name(@Nullable Expression expression) {
        if (expression instanceof Expression.ColumnReference reference) {
            return new Name(reference.names().get(reference.names().size() - 1), true);
        }
        if (expression instanceof Expression.Star star && !star.qualifier().isEmpty()) {
            return new Name(star.qualifier().get(star.qualifier().size() - 1), true);
        }
        if (expression instanceof Expression.FieldSelection selection) {
            return new Name(selection.field(), true);
        }
        if (expression instanceof Expression.Row) {
            return new Name("row", true);
        }
        if (expression instanceof Expression.Call call) {
            return new Name(call.name().name(), true);
        }
        if (expression instanceof Expression.Cast cast) {
            return strongOr(cast.operand(), cast.type().name());
        }
        if (expression instanceof Expression.Case choice) {
            return strongOr(choice.otherwise(), "case");
        }
        if (expression instanceof Expression.Collate collate) {
            return name(collate.operand());
        }
        if (expression instanceof Expression.Subscript subscript) {
            return name(subscript.operand());
        }

        if (expression instanceof Expression.Subquery subquery) {
            return new Name(level.subqueryNames().getOrDefault(subquery.query(), NONE), true);
        }
        if (expression instanceof Expression.Exists) {
            return new Name("exists", true);
        }
        boolean array = expression instanceof Expression.Array || expression instanceof Expression.ArrayQuery;
        return new Name(array ? "array" : NONE, array);
    }

    private Name strongOr(@Nullable Expression inner, String otherwise) {
        Name name = name(inner);
        return name.strong ? name : new Name(otherwise, false);
    }
}
