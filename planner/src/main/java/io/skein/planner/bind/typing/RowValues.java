package io.skein.planner.bind.typing;

import io.skein.core.expr.Expr;
import io.skein.core.function.row.RowKernels;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The expressions that build a row and that read one of its fields. */
public final class RowValues {
    private RowValues() {}

    /** {@code ROW(values)}. Its literals and parameters stay unknown, since a cast of the row may yet give them types. */
    public static Expr construct(List<Expr> values, List<Collation> collations) {
        List<String> names = IntStream.rangeClosed(1, values.size())
                .mapToObj(field -> "f" + field)
                .toList();
        List<SqlType> types = values.stream().map(RowValues::fieldType).toList();
        return construct(RowType.anonymous(names, types).withCollations(collations), values);
    }

    public static Expr construct(RowType type, List<Expr> values) {
        return new Expr.Call(RowKernels.CONSTRUCTOR, values, type);
    }

    /** A bare NULL keeps the type unknown, so that its row can meet one that has a value of any type there. */
    private static SqlType fieldType(Expr value) {
        boolean isNull = value.isNullConstant();
        return Coercions.isUnknown(value) && !isNull ? BuiltinTypes.TEXT : value.type();
    }

    /** Whether the expression builds a row, whose fields are then its operands. */
    public static boolean isConstructor(Expr expression) {
        return expression instanceof Expr.Call call && call.function().equals(RowKernels.CONSTRUCTOR);
    }

    /** The field at a position from 0. */
    public static Expr field(Expr row, int position) {
        RowType type = Objects.requireNonNull(RowType.of(row.type()));
        SqlType field = type.parts().get(position);
        // A string in a named row has the collation of its field, which the value that it was built from may lack.
        boolean recollated = !type.isAnonymous() && Collation.appliesTo(field);
        if (isConstructor(row)
                && !recollated
                && !Coercions.isUnknown(row.operands().get(position))) {
            return row.operands().get(position);
        }
        return new Expr.Call(
                RowKernels.selector(type.names().get(position), position),
                List.of(row),
                field.kind() == TypeKind.UNKNOWN ? BuiltinTypes.TEXT : field);
    }
}
