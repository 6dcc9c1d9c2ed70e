package io.skein.planner.physical.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.function.registry.Casts;
import io.skein.core.plan.partition.KeySet;
import io.skein.core.plan.partition.Narrowing;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.planner.calcite.algebra.Operands;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives pruning steps from a condition over a table's columns. What it cannot read rules out nothing. */
final class PruneSteps {
    private final BitSet keyPositions;

    private PruneSteps(BitSet keyPositions) {
        this.keyPositions = keyPositions;
    }

    static PruneStep of(Expr condition, PartitionTree table) {
        return new PruneSteps(table.keyPositions()).step(condition, true);
    }

    /** What holds where a condition is true, or where it is false. Neither is so where it is NULL. */
    private PruneStep step(Expr condition, boolean truth) {
        if (condition instanceof Expr.And || condition instanceof Expr.Or) {
            List<PruneStep> steps = condition.operands().stream()
                    .map(operand -> step(operand, truth))
                    .toList();
            return (condition instanceof Expr.And) == truth ? PruneStep.and(steps) : PruneStep.or(steps);
        }
        if (condition instanceof Expr.Not not) {
            return step(not.operand(), !truth);
        }
        if (condition instanceof Expr.Constant) {
            return condition.equals(constant(truth)) ? PruneStep.KEEP_ALL : PruneStep.KEEP_NONE;
        }
        if (condition instanceof Expr.Compare compare) {
            return comparison(
                    truth ? compare.comparison() : compare.comparison().negated(), compare.left(), compare.right());
        }
        if (condition instanceof Expr.Quantified quantified) {
            return quantified(quantified, truth);
        }
        if (condition instanceof Expr.In in) {
            return list(in, truth);
        }
        if (condition instanceof Expr.IsNull test) {
            Expr.Column column = keyColumn(test.operand());
            return column == null
                    ? PruneStep.KEEP_ALL
                    : new PruneStep.Known(column.index(), truth ? KeySet.NULL : KeySet.NOT_NULL);
        }
        return comparison(Comparison.EQUAL, condition, constant(truth));
    }

    private PruneStep comparison(Comparison comparison, Expr left, Expr right) {
        boolean mirrored = isFixed(left);
        Expr.Column column = keyColumn(mirrored ? right : left);
        Expr value = mirrored ? left : right;
        return column == null || !isFixed(value)
                ? PruneStep.KEEP_ALL
                : new PruneStep.Compare(column, mirrored ? comparison.mirrored() : comparison, value);
    }

    private PruneStep list(Expr.In in, boolean truth) {
        Expr.Column column = keyColumn(in.operand());
        SqlType type = in.operand().type();
        return column == null || type.kind() == TypeKind.ARRAY
                ? PruneStep.KEEP_ALL
                : PruneStep.Compare.each(
                        column, truth ? Comparison.EQUAL : Comparison.NOT_EQUAL, type, in.values(), !truth);
    }

    private PruneStep quantified(Expr.Quantified quantified, boolean truth) {
        if (!(quantified.test() instanceof Expr.Compare test)
                || test.left().columns().get(1)
                || test.right().columns().get(0)
                || !isFixed(quantified.array())) {
            return PruneStep.KEEP_ALL;
        }
        Expr.Column column = keyColumn(Operands.substitute(test.left(), value -> quantified.value()));
        return column == null
                ? PruneStep.KEEP_ALL
                : new PruneStep.Compare(
                        column,
                        truth ? test.comparison() : test.comparison().negated(),
                        test.right(),
                        quantified.array(),
                        quantified.all() == truth);
    }

    /** The key column that an expression is, perhaps under one cast that can be undone. */
    private Expr.@Nullable Column keyColumn(Expr expression) {
        Expr bare = unlabelled(expression);
        if (bare instanceof Expr.Call call
                && Casts.isCast(call.function())
                && !call.type().hasModifiers()) {
            Expr operand = unlabelled(call.operands().get(0));
            bare = Narrowing.undoes(operand.type().kind(), call.type().kind()) ? operand : bare;
        }
        return bare instanceof Expr.Column column && keyPositions.get(column.index()) ? column : null;
    }

    /** Without the changes of type that leave a value's normalized key as it is. */
    private static Expr unlabelled(Expr expression) {
        if (expression.operands().size() != 1) {
            return expression;
        }
        Expr operand = expression.operands().get(0);
        TypeKind from = operand.type().kind();
        TypeKind to = expression.type().kind();
        boolean same = expression instanceof Expr.Call call
                ? Casts.isCast(call.function())
                        && ((from.isInteger() && to.isInteger()) || (from == TypeKind.REAL && to == TypeKind.DOUBLE))
                : expression instanceof Expr.Coalesce && operand.type().ordersLike(expression.type());
        return same ? unlabelled(operand) : expression;
    }

    private static boolean isFixed(Expr value) {
        return value.columns().isEmpty() && value.volatility().compareTo(Volatility.STABLE) <= 0;
    }

    private static Expr constant(boolean truth) {
        return truth ? Expr.Constant.TRUE : Expr.Constant.FALSE;
    }
}
