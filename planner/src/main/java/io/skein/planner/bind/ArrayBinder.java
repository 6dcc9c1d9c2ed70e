package io.skein.planner.bind;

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
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds array constructors, and ANY and ALL over an array. */
final class ArrayBinder {
    private final Scope scope;

    ArrayBinder(Scope scope) {
        this.scope = scope;
    }

    Expr construct(Expression.Array array) {
        if (array.elements().isEmpty()) {
            throw SqlState.INDETERMINATE_DATATYPE.error("cannot determine type of empty array");
        }
        List<Expr> elements = scope.bind(array.elements());
        SqlType type = CommonTypes.of(Variables.typesOf(elements), "ARRAY");
        return pack(scope.coercions().unify(elements, type, "ARRAY"), arrayOf(type));
    }

    /** A constructor that is cast takes its type from the cast. */
    Expr construct(Expression.Array array, SqlType type) {
        List<Expr> items = array.elements().stream()
                .map(item -> item instanceof Expression.Array inner ? construct(inner, type) : scope.bind(item))
                .toList();
        SqlType itemType =
                items.stream().anyMatch(item -> addsDimension(item.type(), type)) ? type : type.elementType();
        return pack(
                items.stream()
                        .map(item -> scope.coercions().cast(item, itemType))
                        .toList(),
                type);
    }

    /** The type of an array of such items. Items that are arrays add a dimension, which leaves the type as it is. */
    static SqlType arrayOf(SqlType item) {
        return item instanceof ArrayType ? item : ArrayType.of(item);
    }

    /** An item that is an array adds a dimension, unless it is of a domain and the elements are arrays themselves. */
    private static boolean addsDimension(SqlType item, SqlType array) {
        return item.element() != null
                && (item instanceof ArrayType || array.elementType().element() == null);
    }

    /** A type for which to look up the function that gathers such items. One overload takes arrays, and one any element. */
    static SqlType gatheredAs(SqlType item, SqlType array) {
        return addsDimension(item, array) ? array : BuiltinTypes.TEXT;
    }

    static Expr empty(SqlType type) {
        return pack(List.of(), type);
    }

    /** The array of these items, which are either all elements or all arrays. */
    static Expr pack(List<Expr> items, SqlType type) {
        if (items.stream().anyMatch(item -> addsDimension(item.type(), type) || !(item instanceof Expr.Constant))) {
            SqlFunction constructor = Overloads.function(
                            "array", List.of(gatheredAs(items.get(0).type(), type)))
                    .function();
            return new Expr.Call((ScalarFunction) constructor, items, type);
        }
        List<@Nullable Object> datums = new ArrayList<>();
        items.forEach(element -> datums.add(((Expr.Constant) element).value()));
        return new Expr.Constant(ArrayValue.of(type.elementType(), datums), type);
    }

    Expr quantified(Expression.QuantifiedArray quantified) {
        Expr value = scope.bind(quantified.operand());
        Expr array = scope.bind(quantified.array());
        if (Coercions.isUnknown(array)) {
            value = scope.coercions().known(value);
            SqlType element = value.type().withoutModifiers().comparedAs();
            array = scope.coercions().operand(array, ArrayType.of(element));
        }
        if (array.type().kind() != TypeKind.ARRAY) {
            throw SqlState.WRONG_OBJECT_TYPE.error("op ANY/ALL (array) requires array on right side");
        }
        SqlType element = array.type().elementType();
        if (Coercions.isUnknown(value)) {
            value = scope.coercions().operand(value, element.withoutModifiers().comparedAs());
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
