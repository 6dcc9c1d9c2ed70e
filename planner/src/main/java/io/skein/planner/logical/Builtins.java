package io.skein.planner.logical;

import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.Volatility;
import io.skein.core.function.WindowFunction;
import io.skein.core.function.aggregate.AggregateFunctions;
import io.skein.core.function.registry.Functions;
import io.skein.core.plan.WindowCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.Scalars;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;

/** The functions that rewrites introduce, found in the registry like any other. */
public final class Builtins {
    private static final ScalarFunction NEVER_DROPPED = new ScalarFunction(
            Signature.of("always_evaluated", TypePattern.Polymorphic.ANY, TypePattern.Polymorphic.ANY),
            Volatility.VOLATILE,
            true,
            true,
            site -> (arguments, count, result) -> result.copyRange(0, arguments[0], 0, count));

    private Builtins() {}

    /** The value, as a term that is evaluated even if nothing reads it. */
    public static RexNode neverDropped(RexNode value) {
        Expr operand = Scalars.toExpr(value);
        return Terms.of(new Expr.Call(NEVER_DROPPED, List.of(operand), operand.type()));
    }

    /** The overload with exactly these parameters. */
    public static <T extends SqlFunction> T named(String name, Class<T> kind, SqlType... parameters) {
        return Functions.named(name).stream()
                .filter(function -> function.signature().parameters().equals(List.of(parameters)))
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }

    /** The input with one more column, {@code row_number() OVER ()}. */
    public static RelNode numbered(RelNode input) {
        WindowCall.Bound here = new WindowCall.Bound(WindowCall.Side.CURRENT_ROW, null);
        WindowCall.Frame frame = new WindowCall.Frame(WindowCall.Unit.ROWS, here, here, WindowCall.Exclusion.NO_OTHERS);
        WindowCall number = new WindowCall(
                named("row_number", WindowFunction.class),
                List.of(),
                io.skein.core.plan.AggregateCall.NO_FILTER,
                frame,
                BuiltinTypes.BIGINT);
        return new Windowed(input, List.of(), List.of(), List.of(number));
    }

    /** {@code array_agg(column)}. */
    public static AggregateCall arrayOf(int column, SqlType element, SqlType array) {
        AggregateFunction function = Overloads.aggregate("array_agg", element);
        return CalciteAggregate.toCalcite(
                io.skein.core.plan.AggregateCall.plain(function, List.of(element), List.of(column), array), null);
    }

    /** The built-in aggregate of this name, of a column of the given type. */
    public static AggregateCall aggregate(String name, int column, SqlType type) {
        Overload overload = Overloads.function(name, List.of(type));
        return CalciteAggregate.toCalcite(
                io.skein.core.plan.AggregateCall.plain(
                        (AggregateFunction) overload.function(), List.of(type), List.of(column), overload.resultType()),
                null);
    }

    /** {@code count(*)}. */
    public static AggregateCall countRows() {
        return CalciteAggregate.toCalcite(
                io.skein.core.plan.AggregateCall.plain(
                        AggregateFunctions.COUNT_ROWS, List.of(), List.of(), BuiltinTypes.BIGINT),
                null);
    }

    /** {@code count(*) FILTER (WHERE column)}. */
    public static AggregateCall countWhere(int column) {
        return countRows().withFilter(column);
    }
}
