package io.skein.planner.logical.rewrite;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Brings comparisons into the form {@code column op constant}, which scans can test on stored values. */
final class ComparisonNormalizer {
    private ComparisonNormalizer() {}

    static Expr normalize(Expr.Compare compare) {
        if (compare.left() instanceof Expr.Constant && !(compare.right() instanceof Expr.Constant)) {
            return normalize(new Expr.Compare(
                    compare.comparison().mirrored(), /* left= */ compare.right(), /* right= */ compare.left()));
        }
        if (compare.left() instanceof Expr.Call call
                && isCast(call)
                && compare.right() instanceof Expr.Constant constant) {
            Expr operand = call.operands().get(0);
            Expr narrowed = narrow(constant, operand.type());
            if (narrowed != null) {
                return new Expr.Compare(compare.comparison(), operand, narrowed);
            }
        }
        return compare;
    }

    /** Whether the call is a cast that applies no modifiers, and so may lose nothing. */
    private static boolean isCast(Expr.Call call) {
        return !call.type().hasModifiers() && call.function().has(FunctionProperty.CAST);
    }

    /** The constant as a value that compares directly with the narrower type, if it is exactly such a value. */
    private static @Nullable Expr narrow(Expr.Constant constant, SqlType type) {
        if (type.kind() == TypeKind.DATE
                && constant.type().kind() == TypeKind.TIMESTAMP
                && constant.value() instanceof Long micros
                && micros % Calendar.MICROS_PER_DAY == 0) {
            return new Expr.Constant(micros / Calendar.MICROS_PER_DAY, type);
        }
        if (type.kind().isInteger() && constant.value() instanceof Numeric number && number.isFinite()) {
            BigDecimal value = number.value();
            boolean exact = BigDecimal.valueOf(value.longValue()).compareTo(value) == 0;
            return exact ? new Expr.Constant(value.longValue(), BuiltinTypes.BIGINT) : null;
        }
        return null;
    }
}
