package io.skein.planner.logical;

import io.skein.core.catalog.Lists;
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
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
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
        return numbered(input, List.of(), List.of());
    }

    /** The input with one more column, {@code row_number()} over a window. */
    public static RelNode numbered(RelNode input, List<Integer> partition, List<SortKey> order) {
        WindowCall number = frameless(named("row_number", WindowFunction.class), List.of(), BuiltinTypes.BIGINT);
        return new Windowed(input, partition, order, List.of(number));
    }

    /** The input with two more columns: the distance, and {@code lead(column, distance)} over a window. */
    public static RelNode withLead(
            RelNode input, List<Integer> partition, List<SortKey> order, int column, long distance) {
        SqlType type = Types.sqlType(Nodes.types(input).get(column));
        RexNode rows = Terms.of(new Expr.Constant(distance, BuiltinTypes.INTEGER));
        SqlFunction lead =
                Overloads.function("lead", List.of(type, BuiltinTypes.INTEGER)).function();
        return new Windowed(
                Nodes.project(input, Lists.plus(Nodes.columns(input), rows)),
                partition,
                order,
                List.of(frameless(lead, List.of(column, Nodes.width(input)), type)));
    }

    private static WindowCall frameless(SqlFunction function, List<Integer> arguments, SqlType type) {
        WindowCall.Bound here = new WindowCall.Bound(WindowCall.Side.CURRENT_ROW, null);
        WindowCall.Frame frame = new WindowCall.Frame(WindowCall.Unit.ROWS, here, here, WindowCall.Exclusion.NO_OTHERS);
        return new WindowCall(function, arguments, io.skein.core.plan.AggregateCall.NO_FILTER, frame, type);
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
