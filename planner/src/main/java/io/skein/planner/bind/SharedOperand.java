package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.type.TypePattern;
import io.skein.core.vector.Batch;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/**
 * Evaluates a volatile or large operand once for an expression that mentions it several times, as a simple CASE does.
 * The expression becomes a function of the operand and of whatever else it reads.
 */
final class SharedOperand {
    /** Copies let the optimizer see through the expression, but copies of copies grow exponentially. */
    private static final int LARGEST_COPY = 100;

    private SharedOperand() {}

    static Expr once(Expr operand, Expr whole) {
        return once(List.of(operand), whole);
    }

    static Expr once(List<Expr> operands, Expr whole) {
        return sharing(operands.stream().filter(operand -> Variables.isVolatile(operand) || isLarge(operand)), whole);
    }

    /** For BETWEEN and IN, where PostgreSQL evaluates even a volatile operand for each comparison. */
    static Expr onceIfLarge(List<Expr> operands, Expr whole) {
        return sharing(operands.stream().filter(SharedOperand::isLarge), whole);
    }

    private static boolean isLarge(Expr operand) {
        return size(operand) > LARGEST_COPY;
    }

    private static Expr sharing(Stream<Expr> operands, Expr whole) {
        Set<Expr> shared = Collections.newSetFromMap(new IdentityHashMap<>());
        operands.filter(operand -> occurrences(whole, operand) > 1).forEach(shared::add);
        if (shared.isEmpty()) {
            return whole;
        }
        List<Expr> arguments = new ArrayList<>();
        Expr body = abstracted(whole, shared, arguments);
        ScalarFunction function = new ScalarFunction(
                Signature.variadic("once", whole.type(), TypePattern.Polymorphic.ANY),
                whole.volatility(),
                false,
                false,
                site -> kernel(body, site));
        return new Expr.Call(function, List.copyOf(arguments), whole.type());
    }

    private static long size(Expr expression) {
        LongAdder size = new LongAdder();
        addSize(expression, size);
        Subquery.forEachIn(
                expression,
                query -> query.forEachNode(node -> node.expressions().forEach(part -> addSize(part, size))));
        return size.sum();
    }

    private static void addSize(Expr expression, LongAdder size) {
        size.increment();
        expression.operands().forEach(operand -> addSize(operand, size));
    }

    @SuppressWarnings("ReferenceEquality") // Another call that is written alike has a value of its own.
    private static int occurrences(Expr expression, Expr operand) {
        return expression == operand
                ? 1
                : expression.operands().stream()
                        .mapToInt(part -> occurrences(part, operand))
                        .sum();
    }

    private static Expr abstracted(Expr expression, Set<Expr> shared, List<Expr> arguments) {
        boolean argument = shared.contains(expression)
                || expression instanceof Expr.Column
                || expression instanceof Expr.Parameter
                || Subquery.of(expression) != null;
        if (!argument) {
            return Operands.map(expression, part -> abstracted(part, shared, arguments));
        }
        int place = 0;
        while (place < arguments.size() && !haveOneValue(arguments.get(place), expression)) {
            place++;
        }
        if (place == arguments.size()) {
            arguments.add(expression);
        }
        return new Expr.Column(place, expression.type());
    }

    @SuppressWarnings("ReferenceEquality") // Another call that is written alike has a value of its own.
    private static boolean haveOneValue(Expr first, Expr second) {
        return first == second || (first.equals(second) && !Variables.isVolatile(first));
    }

    private static Kernel kernel(Expr body, CallSite site) {
        Evaluator evaluator = Evaluators.compile(body, Bindings.of(site.environment()));
        return (arguments, count, result) ->
                result.copyRange(0, evaluator.evaluate(new Batch(arguments).withSize(count)), 0, count);
    }
}
