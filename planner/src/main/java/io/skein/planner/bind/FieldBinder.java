package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Binds the selection of fields from rows. As in PostgreSQL, {@code (x).f} and {@code f(x)} are two ways to write one
 * thing: either selects a field or calls a function, and the notation only says which is tried first.
 */
final class FieldBinder {
    private final Scope scope;

    FieldBinder(Scope scope) {
        this.scope = scope;
    }

    /** A value for each field of a row. */
    static List<Field> all(Expr row) {
        RowType type = RowType.of(row.type());
        if (type == null) {
            throw SqlState.WRONG_OBJECT_TYPE.error("type %s is not composite", row.type());
        }
        if (type.isShapeless()) {
            throw SqlState.WRONG_OBJECT_TYPE.error("the fields of this record are not known");
        }
        return IntStream.range(0, type.size())
                .mapToObj(at -> new Field(type.names().get(at), RowValues.field(row, at)))
                .toList();
    }

    /** {@code (x).f}. */
    Expr select(Expression.FieldSelection selection) {
        String name = selection.field();
        Expr column = new ColumnResolver(scope).columnOfWholeRow(selection.operand(), name);
        if (column != null) {
            return column;
        }
        Expr operand = scope.bind(selection.operand());
        Expr field = field(operand, name);
        Expr found = field != null ? field : new CallBinder(scope).onValue(name, selection.operand(), operand);
        if (found != null) {
            return found;
        }
        throw RowType.of(operand.type()) == null
                ? SqlState.WRONG_OBJECT_TYPE.error(
                        "column notation .%s applied to type %s, which is not a composite type", name, operand.type())
                : SqlState.UNDEFINED_COLUMN.error("column \"%s\" not found in data type %s", name, operand.type());
    }

    /** Null unless the operand is a row that has such a field. */
    static @Nullable Expr field(Expr operand, String name) {
        RowType type = RowType.of(operand.type());
        int position = type == null ? -1 : type.names().indexOf(name);
        if (type != null && type.names().lastIndexOf(name) != position) {
            throw SqlState.AMBIGUOUS_COLUMN.error("column reference \"%s\" is ambiguous", name);
        }
        return position < 0 ? null : RowValues.field(operand, position);
    }
}
