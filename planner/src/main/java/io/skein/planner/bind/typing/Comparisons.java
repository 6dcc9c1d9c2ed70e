package io.skein.planner.bind.typing;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.cast.ComparedTimes;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.row.RowType;
import io.skein.planner.calcite.algebra.Operands;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the type in which two values are compared, as resolving PostgreSQL's comparison operators would. */
public final class Comparisons {
    private Comparisons() {}

    /** The comparison that an operator's symbol stands for, if any. */
    public static @Nullable Comparison named(String symbol) {
        return Arrays.stream(Comparison.values())
                .filter(comparison -> comparison.symbol().equals(symbol))
                .findFirst()
                .orElse(null);
    }

    public static Expr.Compare of(Comparison comparison, Expr left, Expr right, Coercions coercions) {
        SqlType leftType = left.type().withoutModifiers();
        SqlType rightType = right.type().withoutModifiers();
        SqlType type = comparedAs(leftType, rightType);
        if (type instanceof RowType && (isString(left) || isString(right))) {
            // PostgreSQL's operators take any record, so they do not tell it how to read a string.
            throw SqlError.unsupported("input of anonymous composite types (cast the string to the type of the row)");
        }
        if (type == null || !type.isComparable()) {
            OpaqueType.refuse("comparing", List.of(leftType, rightType));
            boolean distinct = comparison == Comparison.DISTINCT || comparison == Comparison.NOT_DISTINCT;
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "operator does not exist: %s %s %s", leftType, distinct ? "=" : comparison.symbol(), rightType);
        }
        return new Expr.Compare(comparison, operand(left, type, coercions), operand(right, type, coercions));
    }

    /** The value as it takes part in a comparison in this type. Those of another width need no cast. */
    public static Expr operand(Expr value, SqlType type, Coercions coercions) {
        TypeKind kind = value.type().kind();
        if (hasRows(type) && !Coercions.isUnknown(value)) {
            return Operands.relabel(value, type);
        }
        ScalarFunction widening = ComparedTimes.find(kind, type.kind());
        if (widening != null) {
            return new Expr.Call(widening, List.of(value), type);
        }
        boolean asItIs = (kind.isInteger() && type.kind().isInteger())
                || (kind == TypeKind.REAL && type.kind() == TypeKind.DOUBLE);
        return asItIs ? value : coercions.operand(value, type);
    }

    private static boolean hasRows(SqlType type) {
        return Objects.requireNonNullElse(type.element(), type) instanceof RowType;
    }

    private static boolean isString(Expr value) {
        return Coercions.isUnknown(value) && value instanceof Expr.Constant constant && constant.value() != null;
    }

    /** Both types are without modifiers. Null if they cannot be compared. */
    public static @Nullable SqlType comparedAs(SqlType left, SqlType right) {
        SqlType first = left.equals(BuiltinTypes.UNKNOWN) ? right.comparedAs() : left;
        SqlType second = right.equals(BuiltinTypes.UNKNOWN) ? first.comparedAs() : right;
        if (first.kind().isText() && second.kind().isText()) {
            boolean padded = first.equals(BuiltinTypes.CHAR) || second.equals(BuiltinTypes.CHAR);
            return padded && !first.equals(BuiltinTypes.TEXT) && !second.equals(BuiltinTypes.TEXT)
                    ? BuiltinTypes.CHAR
                    : BuiltinTypes.TEXT;
        }
        if (first.equals(second)) {
            return first.equals(BuiltinTypes.UNKNOWN) ? BuiltinTypes.TEXT : first;
        }
        if (first instanceof RowType one && second instanceof RowType other) {
            return RowShapes.comparable(one, other);
        }
        if (first.element() instanceof RowType one
                && second.element() instanceof RowType other
                && one.isAnonymous()
                && other.isAnonymous()) {
            return ArrayType.of(RowShapes.comparable(one, other));
        }
        if (first.kind() == TypeKind.ARRAY) {
            return null;
        }
        // Between two unlike strings, such as a citext and a name, PostgreSQL prefers the operators of text.
        if (Coercions.isImplicit(first, BuiltinTypes.TEXT) && Coercions.isImplicit(second, BuiltinTypes.TEXT)) {
            return BuiltinTypes.TEXT;
        }
        SqlType common = Coercions.isImplicit(first, second) && !first.isPreferred()
                ? second
                : Coercions.isImplicit(second, first) ? first : null;
        return BuiltinTypes.REAL.equals(common) ? BuiltinTypes.DOUBLE : common;
    }

    /** Refuses a type that cannot be sorted or grouped by. */
    public static void requireOrdered(SqlType type) {
        if (!type.isComparable()) {
            OpaqueType.refuse("ordering or grouping", List.of(type));
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "could not identify an equality or ordering operator for type %s", type);
        }
    }
}
