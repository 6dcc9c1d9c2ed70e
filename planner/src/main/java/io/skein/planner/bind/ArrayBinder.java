package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds array constructors, subscripts, and ANY and ALL over an array. */
final class ArrayBinder {
    private final Scope scope;
    private final CallBinder calls;

    ArrayBinder(Scope scope) {
        this.scope = scope;
        this.calls = new CallBinder(scope);
    }

    Expr construct(Expression.Array array) {
        if (array.elements().isEmpty()) {
            throw SqlState.INDETERMINATE_DATATYPE.error("cannot determine type of empty array");
        }
        List<Expr> elements = scope.bind(array.elements());
        SqlType type = CommonTypes.of(Variables.typesOf(elements), "ARRAY");
        return pack(
                elements.stream()
                        .map(element -> scope.coercions().unify(element, type, "ARRAY"))
                        .toList(),
                ArrayType.of(type));
    }

    /** A constructor that is cast takes its type from the cast. */
    Expr construct(Expression.Array array, SqlType type) {
        List<Expr> elements = scope.bind(array.elements());
        if (elements.stream().anyMatch(element -> element.type().kind() == TypeKind.ARRAY)) {
            throw SqlError.unsupported("an array of more than one dimension");
        }
        return pack(
                elements.stream()
                        .map(element -> scope.coercions().cast(element, type.elementType()))
                        .toList(),
                type);
    }

    static Expr empty(SqlType type) {
        return pack(List.of(), type);
    }

    static Expr pack(List<Expr> elements, SqlType type) {
        if (!elements.stream().allMatch(Expr.Constant.class::isInstance)) {
            SqlFunction constructor =
                    Overloads.function("array", List.of(type.elementType())).function();
            return new Expr.Call((ScalarFunction) constructor, elements, type);
        }
        List<@Nullable Object> datums = new ArrayList<>();
        elements.forEach(element -> datums.add(((Expr.Constant) element).value()));
        return new Expr.Constant(ArrayValue.of(type.elementType(), datums), type);
    }

    Expr subscript(Expression.Subscript subscript) {
        Expr container = scope.bind(subscript.operand());
        if (container.type().kind() == TypeKind.JSONB) {
            return calls.scalar("[]", List.of(container, step(subscript.index())));
        }
        return Operands.relabel(
                calls.scalar("[]", List.of(requireArray(container), index(subscript.index(), 0))),
                container.type().elementType());
    }

    Expr slice(Expression.Slice slice) {
        Expr array = requireArray(scope.bind(slice.operand()));
        return Operands.relabel(
                calls.scalar("[:]", List.of(array, index(slice.lower(), 1), index(slice.upper(), Integer.MAX_VALUE))),
                array.type());
    }

    /** A subscript of {@code jsonb}, which is a text or an integer. */
    Expr step(Expression subscript) {
        Expr step = scope.coercions().known(scope.bind(subscript));
        TypeKind kind = step.type().kind();
        if (!kind.isText() && kind != TypeKind.INTEGER && kind != TypeKind.SMALLINT) {
            throw SqlState.DATATYPE_MISMATCH
                    .error("subscript type %s is not supported", step.type().withoutModifiers())
                    .at(subscript.position());
        }
        return scope.coercions().cast(step, kind.isText() ? BuiltinTypes.TEXT : BuiltinTypes.INTEGER);
    }

    Expr index(@Nullable Expression index, int otherwise) {
        return index == null
                ? Literals.integer(otherwise)
                : scope.argument(index, BuiltinTypes.INTEGER, "an array's subscript");
    }

    static Expr requireArray(Expr container) {
        if (container.type().kind() != TypeKind.ARRAY) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "cannot subscript type %s because it does not support subscripting",
                    container.type().withoutModifiers());
        }
        return container;
    }

    Expr quantified(Expression.QuantifiedArray quantified) {
        Expr value = scope.bind(quantified.operand());
        Expr array = scope.bind(quantified.array());
        if (Coercions.isUnknown(array)) {
            value = scope.coercions().known(value);
            SqlType element = value.type().kind() == TypeKind.VARCHAR ? BuiltinTypes.TEXT : value.type();
            array = scope.coercions().operand(array, ArrayType.of(element.withoutModifiers()));
        }
        if (array.type().kind() != TypeKind.ARRAY) {
            throw SqlState.WRONG_OBJECT_TYPE.error("op ANY/ALL (array) requires array on right side");
        }
        SqlType element = array.type().elementType();
        if (Coercions.isUnknown(value)) {
            value = scope.coercions().operand(value, element.withoutModifiers());
        }
        Expr test = new OperatorBinder(scope)
                .apply(quantified.symbol(), new Expr.Column(0, value.type()), new Expr.Column(1, element));
        if (!test.type().equals(BuiltinTypes.BOOLEAN)) {
            throw SqlState.WRONG_OBJECT_TYPE.error("op ANY/ALL (array) requires operator to yield boolean");
        }
        test = new CollationBinder(scope)
                .operator(test, List.of(quantified.operand(), quantified.array()), List.of(value, array));
        return new Expr.Quantified(value, array, test, quantified.quantifier() == Expression.Quantifier.ALL);
    }
}
