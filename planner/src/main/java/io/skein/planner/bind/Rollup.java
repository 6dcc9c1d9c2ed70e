package io.skein.planner.bind;

import static io.skein.core.function.FunctionProperty.COUNTS;
import static io.skein.core.function.FunctionProperty.EXACT_AVERAGE;
import static io.skein.core.function.FunctionProperty.FOLDS;

import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.ScalarFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Overload;
import io.skein.planner.bind.typing.Overloads;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Aggregate calls in two steps: once for the finest groups, and then over those for any coarser ones. */
final class Rollup {
    private final Scope scope;
    private final Map<Expr.Column, Level.Aggregation> fine = new LinkedHashMap<>();
    private final Map<Expr.Column, Level.Aggregation> coarse = new LinkedHashMap<>();
    private final Map<Expr.Column, Expr> results = new LinkedHashMap<>();

    /** For calls that it {@link #serves}, by the variables of their results. */
    Rollup(Scope scope, Map<Expr.Column, Level.Aggregation> calls) {
        this.scope = scope;
        calls.forEach((result, call) -> results.put(result, resultOf(call, result)));
    }

    static boolean serves(Level.Aggregation call) {
        return !call.distinct()
                && call.order().isEmpty()
                && Stream.of(FOLDS, COUNTS, EXACT_AVERAGE).anyMatch(call.function()::has);
    }

    Map<Expr.Column, Level.Aggregation> fine() {
        return fine;
    }

    Map<Expr.Column, Level.Aggregation> coarse() {
        return coarse;
    }

    /** The value of each original call, from the coarse ones. */
    Map<Expr.Column, Expr> results() {
        return results;
    }

    private Expr resultOf(Level.Aggregation call, Expr.Column result) {
        if (call.function().has(EXACT_AVERAGE)) {
            List<Expr> totals = List.of(total("sum", call), total("count", call));
            Overload quotient = Overloads.operator("/", List.of(BuiltinTypes.NUMERIC, BuiltinTypes.NUMERIC));
            return new Expr.Call((ScalarFunction) quotient.function(), totals, BuiltinTypes.NUMERIC);
        }
        boolean counts = call.function().has(COUNTS);
        String combiner = counts ? "sum" : call.function().signature().name();
        Expr whole = combine(combiner, call, result.type(), scope.variables().nameOf(result));
        Expr value = scope.coercions().cast(whole, result.type());
        return counts ? new Expr.Coalesce(List.of(value, new Expr.Constant(0L, result.type())), result.type()) : value;
    }

    /** The numeric sum of another function of the call's argument. */
    private Expr total(String name, Level.Aggregation call) {
        Overload function = Overloads.function(name, Variables.typesOf(call.arguments()));
        Level.Aggregation part = new Level.Aggregation(
                (AggregateFunction) function.function(), call.arguments(), false, call.filter(), List.of());
        return combine("sum", part, function.resultType(), name);
    }

    private Expr.Column combine(String function, Level.Aggregation part, SqlType partType, String name) {
        Expr.Column partial = scope.variables().create(name, partType);
        fine.put(partial, part);
        Overload combiner = Overloads.function(function, List.of(partType));
        Expr.Column whole = scope.variables().create(name, combiner.resultType());
        coarse.put(
                whole,
                new Level.Aggregation(
                        (AggregateFunction) combiner.function(),
                        List.of(partial),
                        false,
                        Expr.Constant.TRUE,
                        List.of()));
        return whole;
    }
}
