package io.skein.planner.calcite.algebra;

import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Rebuilds expressions around other operands. It does not load Calcite. */
public final class Operands {
    private Operands() {}

    /** The same operation on these operands. */
    public static Expr replace(Expr expression, List<Expr> operands) {
        if (expression instanceof Expr.Call call) {
            return new Expr.Call(call.function(), operands, call.type());
        }
        if (expression instanceof Expr.Compare compare) {
            return new Expr.Compare(compare.comparison(), operands.get(0), operands.get(1));
        }
        if (expression instanceof Expr.And) {
            return new Expr.And(operands);
        }
        if (expression instanceof Expr.Or) {
            return new Expr.Or(operands);
        }
        if (expression instanceof Expr.Not) {
            return new Expr.Not(operands.get(0));
        }
        if (expression instanceof Expr.IsNull) {
            return new Expr.IsNull(operands.get(0));
        }
        if (expression instanceof Expr.In in) {
            return new Expr.In(operands.get(0), in.values());
        }
        if (expression instanceof Expr.Quantified quantified) {
            return new Expr.Quantified(operands.get(0), operands.get(1), quantified.test(), quantified.all());
        }
        if (expression instanceof Expr.Case) {
            return new Expr.Case(operands, expression.type());
        }
        return expression instanceof Expr.Coalesce ? new Expr.Coalesce(operands, expression.type()) : expression;
    }

    /** The same operation on what a function makes of each operand. */
    public static Expr map(Expr expression, UnaryOperator<Expr> function) {
        List<Expr> operands = expression.operands();
        return operands.isEmpty()
                ? expression
                : replace(expression, operands.stream().map(function).toList());
    }

    /** The expression with each column, at any depth, replaced. */
    public static Expr substitute(Expr expression, Function<Expr.Column, Expr> replacement) {
        return expression instanceof Expr.Column column
                ? replacement.apply(column)
                : map(expression, operand -> substitute(operand, replacement));
    }

    /** The value where the condition is true, and NULL elsewhere. Only there is it evaluated. */
    public static Expr onlyIf(Expr condition, Expr value) {
        return new Expr.Case(List.of(condition, value, new Expr.Constant(null, value.type())), value.type());
    }

    /** The same values under a type that holds them all as they are, such as the type without its modifiers. */
    public static Expr relabel(Expr expression, SqlType type) {
        if (expression.type().equals(type)) {
            return expression;
        }
        if (expression instanceof Expr.Constant constant) {
            return new Expr.Constant(constant.value(), type);
        }
        return new Expr.Coalesce(List.of(expression), type);
    }
}
