package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.registry.Casts;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.Builtins;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/**
 * An aggregate call that is computed for parts of each group first, and then from the results for those parts.
 *
 * @param guard which parts count: the condition of a {@code FILTER} or a {@code CASE}, if the first step cannot test it
 * @param waits whether the first step only keeps the columns of the value, and the second does all the work
 */
record TwoStepCall(AggregateCall original, RexNode value, RexNode guard, boolean waits) {
    /** A sum of floats is left alone, because its digits depend on the order of the additions. */
    static boolean serves(AggregateCall call) {
        return !call.isDistinct()
                && call.getArgList().size() <= 1
                && call.getCollation().getKeys().isEmpty()
                && Types.sqlType(call.getType()).layout() != Layout.DOUBLE
                && Stream.of(FunctionProperty.FOLDS, FunctionProperty.COUNTS, FunctionProperty.EXACT_AVERAGE)
                        .anyMatch(CalciteAggregate.functionOf(call)::has);
    }

    /** @param columns the expressions of the columns that the call reads */
    static TwoStepCall of(AggregateCall call, List<RexNode> columns) {
        RexNode value = call.getArgList().isEmpty()
                ? Terms.TRUE
                : columns.get(call.getArgList().get(0));
        return new TwoStepCall(
                call, call.hasFilter() ? Terms.onlyIf(columns.get(call.filterArg), value) : value, Terms.TRUE, false);
    }

    /** The same call, where the second step tests the condition of {@code CASE WHEN condition THEN value END}. */
    TwoStepCall guardedLate() {
        List<RexNode> parts = Terms.operands(value);
        boolean isGuarded = value.isA(SqlKind.CASE)
                && parts.size() == 3
                && Scalars.toExpr(parts.get(2)).isNullConstant()
                && typeOf(parts.get(1)).ordersLike(typeOf(value))
                && typeOf(parts.get(1)).isSameTypeAs(typeOf(value));
        return isGuarded ? new TwoStepCall(original, parts.get(1), parts.get(0), false) : this;
    }

    /** The same call, left to the second step if its result does not depend on how often a value occurs. */
    TwoStepCall waiting() {
        boolean ignoresRepeats = has(FunctionProperty.MINIMUM)
                || has(FunctionProperty.MAXIMUM)
                || original.getAggregation().getName().equals("any_value");
        return ignoresRepeats ? new TwoStepCall(original, value, guard, true) : guardedLate();
    }

    /** What the second step evaluates, so that the first has to keep its columns. */
    RexNode lateTerm() {
        return waits ? value : guard;
    }

    /**
     * The calls of the second step.
     *
     * @param late the {@link #lateTerm}, over the input of that step
     * @param results finds the column that holds the results of a call of the first step
     */
    List<Partial> combining(RexNode late, Function<Partial, RexNode> results) {
        return waits
                ? List.of(new Partial(original.getAggregation().getName(), late))
                : Lists.map(partials(), partial -> partial.combining(Terms.onlyIf(late, results.apply(partial))));
    }

    /** The calls of the first step. */
    List<Partial> partials() {
        if (waits) {
            return List.of();
        }
        if (has(FunctionProperty.EXACT_AVERAGE)) {
            return List.of(new Partial("sum", value), new Partial("count", value));
        }
        String name = has(FunctionProperty.COUNTS)
                ? "count"
                : original.getAggregation().getName();
        return List.of(new Partial(name, value));
    }

    /** The original's value, from the results of the second step. */
    RexNode result(List<RexNode> totals) {
        SqlType type = Types.sqlType(original.getType());
        List<Expr> values = Lists.map(totals, total -> cast(Scalars.toExpr(total), type));
        if (has(FunctionProperty.EXACT_AVERAGE)) {
            ScalarFunction quotient =
                    Builtins.named("/", ScalarFunction.class, BuiltinTypes.NUMERIC, BuiltinTypes.NUMERIC);
            return Terms.of(new Expr.Call(quotient, values, type));
        }
        return Terms.of(
                has(FunctionProperty.COUNTS)
                        ? new Expr.Coalesce(List.of(values.get(0), new Expr.Constant(0L, type)), type)
                        : values.get(0));
    }

    private boolean has(FunctionProperty property) {
        return CalciteAggregate.functionOf(original).has(property);
    }

    /** A sum of sums may have a wider type than the sum that it stands for. */
    private static Expr cast(Expr total, SqlType type) {
        ScalarFunction conversion = total.type().isSameTypeAs(type)
                ? null
                : Objects.requireNonNull(Casts.find(total.type(), type)).function(true);
        return conversion == null ? Operands.relabel(total, type) : new Expr.Call(conversion, List.of(total), type);
    }

    private static SqlType typeOf(RexNode term) {
        return Types.sqlType(term.getType());
    }

    /** A built-in aggregate of a value. */
    record Partial(String function, RexNode value) {
        /** The call that gives the result for a whole from this one's results for its parts. */
        Partial combining(RexNode results) {
            return new Partial(function.equals("count") ? "sum" : function, results);
        }

        Partial map(UnaryOperator<RexNode> change) {
            return new Partial(function, change.apply(value));
        }

        /** Yields the keys, and then the result of each call. */
        static RelNode aggregate(RelNode input, List<RexNode> keys, List<Partial> calls) {
            List<RexNode> terms = new ArrayList<>(keys);
            List<AggregateCall> bound = new ArrayList<>();
            for (Partial call : calls) {
                if (call.function.equals("count") && call.value.equals(Terms.TRUE)) {
                    bound.add(Builtins.countRows());
                    continue;
                }
                if (!terms.contains(call.value)) {
                    terms.add(call.value);
                }
                bound.add(Builtins.aggregate(call.function, terms.indexOf(call.value), typeOf(call.value)));
            }
            return Nodes.aggregate(Nodes.project(input, terms), keys.size(), bound);
        }
    }
}
