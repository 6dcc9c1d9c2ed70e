package io.skein.planner.bind.typing;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.row.RowType;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Converts rows, and arrays of anonymous rows, to other types of rows. These conversions are not casts with a kernel. */
final class RowCoercions {
    private RowCoercions() {}

    /** Whether a conversion is of this kind. It may still fail, since that depends on the expression. */
    static boolean applies(SqlType from, SqlType to) {
        RowType source = RowType.of(from);
        RowType target = RowType.of(to);
        if (source != null && target != null) {
            return source.isAnonymous() || target.isShapeless();
        }
        return from.element() != null
                && to.element() != null
                && RowShapes.isAnonymous(to)
                && applies(from.elementType(), to.elementType());
    }

    /** @param fieldConversion gives a field its type, or returns null if it cannot have it */
    static Expr convert(Expr value, SqlType type, BiFunction<Expr, SqlType, @Nullable Expr> fieldConversion) {
        RowType target = (RowType) Objects.requireNonNullElse(type.element(), type);
        if (target.isShapeless()) {
            return value;
        }
        if (target.isAnonymous()) {
            if (!type.equals(RowShapes.common(type, value.type()))) {
                throw CommonTypes.differentShapes();
            }
            if (RowShapes.fits(value.type(), type)) {
                return Operands.relabel(value, type);
            }
            if (!RowValues.isConstructor(value)) {
                throw CommonTypes.differentShapes();
            }
        }
        // A whole row stands in a CASE if an outer join may leave it out.
        if (value instanceof Expr.Case choice
                && choice.operands().size() == 3
                && choice.operands().get(2).equals(new Expr.Constant(null, value.type()))) {
            Expr row = convert(choice.operands().get(1), type, fieldConversion);
            return new Expr.Case(List.of(choice.operands().get(0), row, new Expr.Constant(null, type)), type);
        }
        if (!RowValues.isConstructor(value) || value.operands().size() != target.size()) {
            throw cannotCast(type);
        }
        List<Expr> fields = new ArrayList<>();
        for (int at = 0; at < target.size(); at++) {
            Expr field = fieldConversion.apply(
                    value.operands().get(at), target.parts().get(at));
            if (field == null) {
                throw cannotCast(type);
            }
            fields.add(field);
        }
        return RowValues.construct(target, List.copyOf(fields));
    }

    private static SqlError cannotCast(SqlType type) {
        return SqlState.CANNOT_COERCE.error(
                "cannot cast type record to %s, which takes a row constructor with the types %s", type, type.parts());
    }
}
