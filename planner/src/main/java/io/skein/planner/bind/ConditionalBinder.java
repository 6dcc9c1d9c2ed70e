package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.cast.ComparedTimes;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.DomainType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Binds CASE, COALESCE and NULLIF. */
final class ConditionalBinder {
    private final Scope scope;
    private final OperatorBinder operators;

    ConditionalBinder(Scope scope) {
        this.scope = scope;
        this.operators = new OperatorBinder(scope);
    }

    Expr choice(Expression.Case choice) {
        Expression operand = choice.operand();
        if (operand == null) {
            return choice(choice, condition -> scope.condition(condition, "CASE/WHEN"));
        }
        Expr value = scope.coercions().known(scope.bind(operand));
        return SharedOperand.once(
                value, choice(choice, item -> operators.compare(Comparison.EQUAL, value, scope.bind(item))));
    }

    private Expr choice(Expression.Case choice, Function<Expression, Expr> test) {
        List<Expr> operands = new ArrayList<>();
        List<Expr> results = new ArrayList<>();
        for (Expression.When branch : choice.branches()) {
            operands.add(test.apply(branch.condition()));
            results.add(scope.bind(branch.result()));
            operands.add(results.get(results.size() - 1));
        }
        Expr otherwise = choice.otherwise() == null
                ? new Expr.Constant(null, BuiltinTypes.UNKNOWN)
                : scope.bind(choice.otherwise());
        // ELSE has the first say in the result's type.
        results.add(0, otherwise);
        SqlType type = CommonTypes.of(Variables.typesOf(results), "CASE");
        for (int result = 1; result < operands.size(); result += 2) {
            operands.set(result, scope.coercions().unify(operands.get(result), type, "CASE"));
        }
        operands.add(scope.coercions().unify(otherwise, type, "CASE"));
        return withoutSets(new Expr.Case(List.copyOf(operands), type), "CASE");
    }

    Expr coalesce(List<Expr> arguments) {
        SqlType type = CommonTypes.of(Variables.typesOf(arguments), "COALESCE");
        List<Expr> operands = scope.coercions().unify(arguments, type, "COALESCE");
        return withoutSets(operands.size() == 1 ? operands.get(0) : new Expr.Coalesce(operands, type), "COALESCE");
    }

    Expr nullIf(Expr first, Expr second) {
        Expr.Compare equal = operators.compare(Comparison.EQUAL, first, second);
        // A time that was widened for the comparison may be no value of the wider type.
        boolean widened =
                ComparedTimes.find(first.type().kind(), equal.left().type().kind()) != null;
        Expr value = widened ? first : equal.left();
        SqlType type = DomainType.strip(value.type()).comparedAs();
        Expr nothing = new Expr.Constant(null, type);
        if (Collation.appliesTo(type) && scope.variables().collationOf(List.of(second)) == Collation.ASCII) {
            // The second operand's collation passes to the result, so it stands in a branch that is never taken.
            nothing =
                    new Expr.Case(List.of(Expr.Constant.FALSE, scope.coercions().cast(second, type), nothing), type);
        }
        return SharedOperand.once(value, new Expr.Case(List.of(equal, nothing, value), type));
    }

    private Expr withoutSets(Expr expression, String construct) {
        if (scope.level().sets().occurIn(expression)) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("set-returning functions are not allowed in %s", construct);
        }
        return expression;
    }
}
