package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.function.array.ArrayAssignment;
import io.skein.core.function.json.JsonAssignment;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The values that one statement gives to elements or slices of an array column, or to parts of a {@code jsonb} column. */
final class ColumnParts {
    private final Scope scope;
    private final ColumnDefinition column;
    private final List<Change> changes = new ArrayList<>();

    private record Change(List<Expression> subscripts, Expr value) {}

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
        boolean slices = destination.subscripts().stream().anyMatch(Expression.Slice.class::isInstance);
        if (type.kind() != TypeKind.JSONB || slices) {
            ArrayBinder.requireArray(new Expr.Constant(null, type));
            if (destination.subscripts().size() > 1) {
                throw SqlError.unsupported("an array of more than one dimension");
            }
            type = slices ? type : type.elementType();
        }
        return scope.coercions().assign(value, column.name(), type);
    }

    void add(Modification.Destination destination, Expr value) {
        changes.add(new Change(destination.subscripts(), assign(destination, value)));
    }

    /** The column's new value. */
    Expr appliedTo(Expr old) {
        if (column.type().kind() == TypeKind.ARRAY) {
            return changedArray(old);
        }
        Expr document = old;
        for (Change change : changes) {
            document = changedDocument(document, change);
        }
        return document;
    }

    private Expr changedDocument(Expr document, Change change) {
        List<Expr> operands = new ArrayList<>(List.of(document, change.value));
        for (Expression subscript : change.subscripts) {
            operands.add(new ArrayBinder(scope).step(((Expression.Subscript) subscript).index()));
        }
        return call("jsonb_assign", new JsonAssignment(), operands);
    }

    private Expr changedArray(Expr array) {
        List<ArrayAssignment.Part> forms = new ArrayList<>();
        List<Expr> operands = new ArrayList<>(List.of(array));
        ArrayBinder arrays = new ArrayBinder(scope);
        for (Change change : changes) {
            if (change.subscripts.get(0) instanceof Expression.Slice slice) {
                forms.add(new ArrayAssignment.Part(true, slice.lower() != null, slice.upper() != null));
                operands.add(arrays.index(slice.lower(), 0));
                operands.add(arrays.index(slice.upper(), 0));
            } else {
                forms.add(new ArrayAssignment.Part(false, true, false));
                operands.add(arrays.index(((Expression.Subscript) change.subscripts.get(0)).index(), 0));
                operands.add(Literals.integer(0));
            }
            operands.add(change.value);
        }
        return call("array_assign", new ArrayAssignment(forms), operands);
    }

    private Expr call(String name, Function<CallSite, Kernel> kernels, List<Expr> operands) {
        ScalarFunction function =
                new ScalarFunction(Signature.of(name, column.type()), Volatility.IMMUTABLE, false, false, kernels);
        return new Expr.Call(function, List.copyOf(operands), column.type());
    }
}
