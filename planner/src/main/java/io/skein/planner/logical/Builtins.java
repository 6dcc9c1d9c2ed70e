package io.skein.planner.logical;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.registry.Functions;
import io.skein.core.type.SqlType;
import io.skein.planner.algebra.AggregateOperator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rel.core.AggregateCall;

/** The functions that rewrites introduce, found in the registry like any other. */
public final class Builtins {
    private Builtins() {}

    /** The overload with exactly these parameters. */
    public static <T extends SqlFunction> T named(String name, Class<T> kind, SqlType... parameters) {
        return find(name, kind, signature -> signature.parameters().equals(List.of(parameters)));
    }

    /** The function that a call of Calcite's stands for. */
    public static AggregateFunction functionOf(AggregateCall call) {
        return call.getAggregation() instanceof AggregateOperator operator
                ? operator.function()
                : count(call.getArgList().size());
    }

    /** {@code count(*) FILTER (WHERE column)}. */
    public static AggregateCall countWhere(int column) {
        return io.skein.planner.algebra.Aggregates.toCalcite(
                new io.skein.core.plan.AggregateCall(
                        count(0), List.of(), List.of(), false, column, List.of(), SqlType.BIGINT),
                null);
    }

    private static AggregateFunction count(int arguments) {
        return find(
                "count",
                AggregateFunction.class,
                signature -> signature.parameters().size() == arguments);
    }

    private static <T extends SqlFunction> T find(String name, Class<T> kind, Predicate<Signature> test) {
        return Functions.named(name).stream()
                .filter(function -> test.test(function.signature()))
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }
}
