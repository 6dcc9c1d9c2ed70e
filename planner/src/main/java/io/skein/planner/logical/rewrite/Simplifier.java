package io.skein.planner.logical.rewrite;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.function.Environment;
import io.skein.core.function.Volatility;
import io.skein.core.vector.Bytes;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.List;

/** Folds constants with the executor's own kernels, and drops the operands that they decide. */
public final class Simplifier {
    /** Plans are kept, and a short call can make a huge value. */
    private static final int MOST_GROWTH_BYTES = 64 << 10;

    private final Bindings bindings;

    public Simplifier(Environment environment) {
        this.bindings = Bindings.of(environment);
    }

    public Expr simplify(Expr original) {
        if (original.operands().isEmpty() && !(original instanceof Expr.Call)) {
            return original;
        }
        if (original instanceof Expr.And || original instanceof Expr.Or) {
            return connective(original);
        }
        if (original instanceof Expr.Case choice) {
            return choice(choice);
        }
        if (original instanceof Expr.Coalesce coalesce) {
            return coalesce(coalesce);
        }
        Expr expr = Operands.map(original, this::simplify);
        if (expr.operands().stream().allMatch(Expr.Constant.class::isInstance)
                && expr.volatility() == Volatility.IMMUTABLE) {
            Expr folded = new Expr.Constant(Evaluators.compile(expr, bindings).value(), expr.type());
            long given = expr.operands().stream().mapToLong(Simplifier::bytes).sum();
            return bytes(folded) > MOST_GROWTH_BYTES + 4 * given ? expr : folded;
        }
        if (isStrict(expr) && expr.operands().stream().anyMatch(Expr::isNullConstant)) {
            return new Expr.Constant(null, expr.type());
        }
        if (expr instanceof Expr.Not not) {
            return negate(not.operand());
        }
        return expr instanceof Expr.Compare compare ? ComparisonNormalizer.normalize(compare) : expr;
    }

    /** Operands after one that decides the result are not looked at, so they cannot fail. */
    private Expr connective(Expr connective) {
        boolean isAnd = connective instanceof Expr.And;
        Expr neutral = isAnd ? Expr.Constant.TRUE : Expr.Constant.FALSE;
        Expr deciding = isAnd ? Expr.Constant.FALSE : Expr.Constant.TRUE;
        List<Expr> operands = new ArrayList<>();
        for (Expr original : connective.operands()) {
            Expr operand = simplify(original);
            if (operand.equals(deciding)) {
                return deciding;
            }
            if (isAnd ? operand instanceof Expr.And : operand instanceof Expr.Or) {
                operands.addAll(operand.operands());
            } else if (!operand.equals(neutral)) {
                operands.add(operand);
            }
        }
        return isAnd ? Expr.all(operands) : Disjunctions.any(operands);
    }

    private Expr choice(Expr.Case choice) {
        List<Expr> operands = choice.operands();
        List<Expr> kept = new ArrayList<>();
        Expr otherwise = operands.get(operands.size() - 1);
        for (int i = 0; i + 1 < operands.size(); i += 2) {
            Expr condition = simplify(operands.get(i));
            if (condition.equals(Expr.Constant.TRUE)) {
                otherwise = operands.get(i + 1);
                break;
            }
            if (!(condition instanceof Expr.Constant)) {
                kept.add(condition);
                kept.add(simplify(operands.get(i + 1)));
            }
        }
        kept.add(simplify(otherwise));
        return kept.size() == 1 ? Operands.relabel(kept.get(0), choice.type()) : new Expr.Case(kept, choice.type());
    }

    private Expr coalesce(Expr.Coalesce coalesce) {
        List<Expr> kept = new ArrayList<>();
        for (Expr original : coalesce.operands()) {
            Expr operand = simplify(original);
            if (!operand.isNullConstant()) {
                kept.add(operand);
                if (operand instanceof Expr.Constant) {
                    break;
                }
            }
        }
        if (kept.isEmpty()) {
            return new Expr.Constant(null, coalesce.type());
        }
        return kept.size() == 1
                ? Operands.relabel(kept.get(0), coalesce.type())
                : new Expr.Coalesce(kept, coalesce.type());
    }

    /** Moves NOT inwards, where indexes and estimates can see the comparisons. Every type is totally ordered, NaN too. */
    private static Expr negate(Expr condition) {
        if (condition instanceof Expr.Not not) {
            return not.operand();
        }
        if (condition instanceof Expr.Compare compare) {
            return new Expr.Compare(compare.comparison().negated(), compare.left(), compare.right());
        }
        if (condition instanceof Expr.And || condition instanceof Expr.Or) {
            List<Expr> negated =
                    condition.operands().stream().map(Simplifier::negate).toList();
            return condition instanceof Expr.And ? new Expr.Or(negated) : new Expr.And(negated);
        }
        return condition.isNullConstant() ? condition : new Expr.Not(condition);
    }

    private static boolean isStrict(Expr expr) {
        if (expr instanceof Expr.Compare compare) {
            return compare.comparison() != Comparison.DISTINCT && compare.comparison() != Comparison.NOT_DISTINCT;
        }
        return expr instanceof Expr.Call call && call.function().strict();
    }

    private static int bytes(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() instanceof Bytes value
                ? value.array().length
                : 0;
    }
}
