package io.skein.planner.bind;

import io.skein.planner.syntax.Expression;
import io.skein.planner.syntax.Query;
import io.skein.planner.syntax.SelectItem;
import org.jspecify.annotations.Nullable;

/** The name that a result column has when it is given none. */
final class ColumnNames {
    private static final String NONE = "?column?";

    /** A strong name, such as a column's, shows through a cast or a CASE; a weak one gives way to theirs. */
    private record Name(String text, boolean strong) {}

    private ColumnNames() {}

    static String of(SelectItem item) {
        return item.alias() != null ? item.alias() : name(item.expression()).text;
    }

    private static Name name(@Nullable Expression expression) {
        if (expression instanceof Expression.ColumnReference reference) {
            return new Name(reference.names().get(reference.names().size() - 1), true);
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
        if (expression instanceof Expression.Slice slice) {
            return name(slice.operand());
        }
        if (expression instanceof Expression.Subquery subquery) {
            return new Name(firstColumn(subquery.query()), true);
        }
        if (expression instanceof Expression.Exists) {
            return new Name("exists", true);
        }
        boolean array = expression instanceof Expression.Array || expression instanceof Expression.ArrayQuery;
        return new Name(array ? "array" : NONE, array);
    }

    private static Name strongOr(@Nullable Expression inner, String otherwise) {
        Name name = name(inner);
        return name.strong ? name : new Name(otherwise, false);
    }

    private static String firstColumn(Query query) {
        Query first = query;
        while (first.body() instanceof Query.SetOperation operation) {
            first = operation.left();
        }
        if (first.body() instanceof Query.Select select) {
            return select.items().isEmpty() ? NONE : of(select.items().get(0));
        }
        return "column1";
    }
}
