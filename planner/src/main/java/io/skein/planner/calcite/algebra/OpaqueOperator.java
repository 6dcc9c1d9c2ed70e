package io.skein.planner.calcite.algebra;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.vector.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.ReturnTypes;
import org.jspecify.annotations.Nullable;

/**
 * An expression that Calcite may move and share, but not look into: a constant, a function, an IN list or a test over
 * an array.
 */
public final class OpaqueOperator extends SqlFunction {
    private final Expr template;

    /** The expression's operands are ignored: a call of the operator supplies them. */
    OpaqueOperator(Expr expression) {
        super(
                name(expression),
                SqlKind.OTHER_FUNCTION,
                ReturnTypes.explicit(Types.of(expression.type(), !(expression instanceof Expr.Constant))),
                null,
                null,
                SqlFunctionCategory.USER_DEFINED_FUNCTION);
        this.template = Operands.replace(
                expression, Collections.nCopies(expression.operands().size(), Expr.Constant.TRUE));
    }

    /** The expression, with placeholders for its operands. */
    public Expr template() {
        return template;
    }

    // Calcite compares some expressions by their text, so the name tells apart whatever equals() does.
    private static String name(Expr expression) {
        if (expression instanceof Expr.Constant constant) {
            return spell(constant.value()) + ":" + constant.type();
        }
        if (expression instanceof Expr.Call call) {
            return call.function().signature().name() + ":" + call.type();
        }
        if (expression instanceof Expr.In in) {
            return in.values().stream().map(OpaqueOperator::spell).collect(Collectors.joining(",", "in[", "]"));
        }
        if (expression instanceof Expr.Quantified quantified) {
            return (quantified.all() ? "all " : "any ") + quantified.test();
        }
        return "relabel:" + expression.type();
    }

    private static String spell(@Nullable Object datum) {
        return datum instanceof Bytes bytes
                ? "'" + new String(bytes.array(), StandardCharsets.ISO_8859_1).replace("'", "''") + "'"
                : String.valueOf(datum);
    }

    @Override
    public boolean isDeterministic() {
        return template.volatility().compareTo(Volatility.VOLATILE) < 0;
    }

    @Override
    public Boolean isSafeOperator() {
        if (template instanceof Expr.Call call) {
            return call.function().total() && isDeterministic();
        }
        return !(template instanceof Expr.Quantified quantified) || quantified.test() instanceof Expr.Compare;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OpaqueOperator operator && template.equals(operator.template);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }
}
