package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.List;

/** The values that one statement gives to elements or slices of an array column, or to parts of a {@code jsonb} column. */
final class ColumnParts {
    private final Scope scope;
    private final ColumnDefinition column;
    private final List<Change> changes = new ArrayList<>();

    private record Change(List<Expression.Index> subscripts, Expr value) {}

    ColumnParts(Scope scope, ColumnDefinition column) {
        this.scope = scope;
        this.column = column;
    }

    static SqlError noDefault() {
        return SqlError.unsupported("DEFAULT for a part of a column");
    }

    /** The value, converted to the type of the part that it is to become. */
    Expr assign(Modification.Destination destination, Expr value) {
        return scope.coercions()
                .assign(value, column.name(), SubscriptBinder.partType(column.type(), destination.subscripts()));
    }

    void add(Modification.Destination destination, Expr value) {
        changes.add(new Change(destination.subscripts(), assign(destination, value)));
    }

    /** The column's new value. */
    Expr appliedTo(Expr old) {
        Expr changed = old;
        for (Change change : changes) {
            changed = new SubscriptBinder(scope).assign(changed, change.subscripts, change.value);
        }
        return changed;
    }
}
