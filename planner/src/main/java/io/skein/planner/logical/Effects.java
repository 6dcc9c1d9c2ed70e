package io.skein.planner.logical;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Volatility;
import io.skein.core.plan.JoinKind;
import io.skein.core.vector.Numeric;
import io.skein.planner.calcite.algebra.OpaqueOperator;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Write;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** What evaluating an expression may do besides giving a value, which decides where a rule may move it. */
public final class Effects {
    private Effects() {}

    /** Whether it may be evaluated more or less often than it is written. */
    public static boolean isDeterministic(RexNode term) {
        return !Terms.any(
                term,
                part -> part instanceof RexCall call && !call.getOperator().isDeterministic());
    }

    public static boolean isDeterministic(List<RexNode> terms) {
        return terms.stream().allMatch(Effects::isDeterministic);
    }

    public static boolean isDeterministic(RelNode tree) {
        return !Nodes.any(tree, node -> node instanceof Write || !isDeterministic(Nodes.terms(node)));
    }

    /** Whether the tree calls a function that is at least so volatile. */
    public static boolean calls(RelNode tree, Volatility least) {
        return Nodes.any(
                tree,
                node -> Nodes.terms(node).stream()
                        .anyMatch(term -> Terms.any(
                                term,
                                part -> part instanceof RexCall call
                                        && call.getOperator() instanceof OpaqueOperator opaque
                                        && opaque.template().volatility().isAtLeast(least))));
    }

    /** Whether it may also be evaluated for rows that the query does not ask about: it cannot fail. */
    public static boolean isHarmless(RexNode term) {
        return !Terms.any(term, Effects::mayFail);
    }

    public static boolean isHarmless(List<RexNode> terms) {
        return terms.stream().allMatch(Effects::isHarmless);
    }

    public static boolean isHarmless(RelNode tree) {
        return !Nodes.any(
                tree,
                node -> (node instanceof KindedJoin join && join.kind() == JoinKind.SINGLE)
                        || node instanceof ProjectSet
                        || !isHarmless(Nodes.terms(node)));
    }

    /** The columns of which any one, by being NULL, makes the term NULL. */
    public static ImmutableBitSet strictIn(RexNode term) {
        if (term instanceof RexInputRef column) {
            return ImmutableBitSet.of(column.getIndex());
        }
        ImmutableBitSet columns = ImmutableBitSet.of();
        if (term instanceof RexCall call && isStrict(call)) {
            for (RexNode operand : call.getOperands()) {
                columns = columns.union(strictIn(operand));
            }
        }
        return columns;
    }

    /** The columns that are not NULL in any row for which the condition is true. */
    public static ImmutableBitSet rejectsNullIn(RexNode condition) {
        Stream<ImmutableBitSet> operands = Terms.operands(condition).stream().map(Effects::rejectsNullIn);
        return switch (condition.getKind()) {
            case AND -> operands.reduce(ImmutableBitSet::union).orElseThrow();
            case OR -> operands.reduce(ImmutableBitSet::intersect).orElseThrow();
            case IS_NOT_NULL -> strictIn(Terms.operands(condition).get(0));
            default -> strictIn(condition);
        };
    }

    private static boolean isStrict(RexCall call) {
        if (call.getOperator() instanceof OpaqueOperator opaque) {
            Expr template = opaque.template();
            return template instanceof Expr.Call function
                    ? function.function().strict()
                    : template instanceof Expr.Coalesce
                            || (template instanceof Expr.In in && !in.values().isEmpty());
        }
        return call.isA(SqlKind.NOT)
                || call.isA(SqlKind.ORDER_COMPARISON)
                || call.isA(SqlKind.EQUALS)
                || call.isA(SqlKind.NOT_EQUALS);
    }

    private static boolean mayFail(RexNode part) {
        if (!(part instanceof RexCall call && call.getOperator() instanceof OpaqueOperator opaque)
                || opaque.isSafeOperator()) {
            return false;
        }
        if (!(opaque.template() instanceof Expr.Call function)) {
            return true;
        }
        // A fixed pattern that is malformed fails for every row, so no filter can have been meant to guard it.
        boolean fixedPattern = function.function().has(FunctionProperty.LIKE)
                && Terms.isInvariant(call.getOperands().get(1));
        return !fixedPattern
                && !dividesByConstant(function.function(), call)
                && !function.function().has(FunctionProperty.HARDLY_FAILS);
    }

    /** Unless its divisor is zero, a numeric division fails only for a value of absurd size. */
    private static boolean dividesByConstant(ScalarFunction function, RexCall call) {
        return function.has(FunctionProperty.DIVIDES)
                && Scalars.toExpr(call.getOperands().get(1)) instanceof Expr.Constant divisor
                && divisor.value() instanceof Numeric number
                && number.isFinite()
                && number.value().signum() != 0;
    }
}
