package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The values that one statement gives to parts of a column: fields, elements, slices or members of {@code jsonb}. */
final class ColumnParts {
    private final Scope scope;
    private final ColumnDefinition column;
    private final List<Change> changes = new ArrayList<>();

    private record Change(List<Modification.Step> path, Expr value) {}

    ColumnParts(Scope scope, ColumnDefinition column) {
        this.scope = scope;
        this.column = column;
    }

    static SqlError noDefault() {
        return SqlError.unsupported("DEFAULT for a part of a column");
    }

    /** The value, converted to the type of the part that it is to become. */
    Expr assign(Modification.Destination destination, Expr value) {
        SqlType type = column.type();
        for (Modification.Step step : destination.path()) {
            type = step instanceof Modification.IntoElement element
                    ? SubscriptBinder.partType(type, element.subscripts())
                    : fieldType(type, ((Modification.IntoField) step).name());
        }
        return scope.coercions().assign(value, column.name(), type);
    }

    private SqlType fieldType(SqlType container, String field) {
        RowType row = RowType.of(container);
        if (row == null) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "cannot assign to field \"%s\" of column \"%s\" because its type %s is not a composite type",
                    field, column.name(), container);
        }
        if (!row.names().contains(field)) {
            throw SqlState.UNDEFINED_COLUMN.error(
                    "cannot assign to field \"%s\" of column \"%s\" because there is no such column in data type %s",
                    field, column.name(), container);
        }
        return row.parts().get(row.names().indexOf(field));
    }

    void add(Modification.Destination destination, Expr value) {
        changes.add(new Change(destination.path(), assign(destination, value)));
    }

    /** The column's new value. */
    Expr appliedTo(Expr old) {
        Expr changed = old;
        for (Change change : changes) {
            changed = replaced(changed, change.path, change.value);
        }
        return scope.coercions().enforceDomains(changed, column.type());
    }

    /** The container with the part at the end of a path replaced. A NULL row becomes one whose other fields are NULL. */
    private Expr replaced(Expr container, List<Modification.Step> path, Expr value) {
        if (path.isEmpty()) {
            return value;
        }
        List<Modification.Step> rest = path.subList(1, path.size());
        if (path.get(0) instanceof Modification.IntoElement element) {
            SubscriptBinder subscripts = new SubscriptBinder(scope);
            Expr part =
                    rest.isEmpty() ? value : replaced(subscripts.read(container, element.subscripts()), rest, value);
            return SharedOperand.once(container, subscripts.assign(container, element.subscripts(), part));
        }
        RowType type = Objects.requireNonNull(RowType.of(container.type()));
        List<Expr> fields = new ArrayList<>(Field.values(FieldBinder.all(container)));
        int position = type.names().indexOf(((Modification.IntoField) path.get(0)).name());
        fields.set(position, replaced(fields.get(position), rest, value));
        return SharedOperand.once(container, RowValues.construct(type, List.copyOf(fields)));
    }
}
