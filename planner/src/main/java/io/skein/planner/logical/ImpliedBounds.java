package io.skein.planner.logical;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.range.RangeType;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.calcite.algebra.Scalars;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** A join can search by inequalities, but not by a test that two ranges or periods meet. This gives those that it implies. */
public final class ImpliedBounds {
    private ImpliedBounds() {}

    /** Where either end is NULL, nothing is known about that end. */
    private record Extent(Expr low, Expr high) {
        RexNode startsBeforeEndOf(Extent other) {
            return Terms.or(List.of(
                    Terms.of(new Expr.IsNull(low)),
                    Terms.of(new Expr.IsNull(other.high)),
                    Terms.of(new Expr.Compare(Comparison.LESS_OR_EQUAL, low, other.high))));
        }
    }

    /** Conditions that are true wherever the conjunct is. They may fail where it would not. */
    public static List<RexNode> of(RexNode conjunct) {
        if (!(Scalars.toExpr(conjunct) instanceof Expr.Call call)) {
            return List.of();
        }
        List<Expr> operands = call.operands();
        if (call.function().has(FunctionProperty.RANGES_MEET)) {
            return meeting(range(operands.get(0)), range(operands.get(1)));
        }
        return call.function().has(FunctionProperty.PERIODS_MEET)
                ? meeting(period(operands.get(0), operands.get(1)), period(operands.get(2), operands.get(3)))
                : List.of();
    }

    private static List<RexNode> meeting(Extent first, Extent second) {
        return List.of(first.startsBeforeEndOf(second), second.startsBeforeEndOf(first));
    }

    private static Extent range(Expr operand) {
        return operand.type() instanceof RangeType
                ? new Extent(call("lower", operand), call("upper", operand))
                : new Extent(operand, operand);
    }

    /** A period may be written with its end first. */
    private static Extent period(Expr start, Expr endOrLength) {
        Expr end = endOrLength.type().kind() == TypeKind.INTERVAL ? call("+", start, endOrLength) : endOrLength;
        Expr reversed = new Expr.Compare(Comparison.LESS, end, start);
        SqlType type = start.type().withoutModifiers();
        return new Extent(
                new Expr.Case(List.of(reversed, end, start), type), new Expr.Case(List.of(reversed, start, end), type));
    }

    private static Expr call(String name, Expr... operands) {
        Overload overload = Overloads.function(name, Lists.map(List.of(operands), Expr::type));
        return new Expr.Call((ScalarFunction) overload.function(), List.of(operands), overload.resultType());
    }
}
