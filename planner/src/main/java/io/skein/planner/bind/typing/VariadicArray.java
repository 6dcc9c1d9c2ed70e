package io.skein.planner.bind.typing;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Row;
import io.skein.core.function.registry.Functions;
import io.skein.core.type.FieldOrder;
import io.skein.core.type.SqlType;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The kernels of a built-in function whose last arguments are the elements of an array, as in {@code concat(VARIADIC a)}. */
public record VariadicArray(String name) implements Function<CallSite, Kernel> {
    /** The call for some number of arguments. */
    private record Expansion(Evaluator call, Batch arguments) {}

    public static ScalarFunction of(String name, List<SqlType> arguments) {
        SqlType array = arguments.get(arguments.size() - 1);
        if (array.element() == null) {
            throw SqlState.DATATYPE_MISMATCH.error("VARIADIC argument must be an array");
        }
        if (Functions.named(name).stream()
                .noneMatch(function -> function.signature().variadic())) {
            throw SqlState.UNDEFINED_FUNCTION.error("function %s takes no VARIADIC argument", name);
        }
        SqlType result = Overloads.function(name, expanded(arguments, 2)).resultType();
        return new ScalarFunction(
                new Signature(name, List.copyOf(arguments), false, result),
                Volatility.STABLE,
                false,
                false,
                new VariadicArray(name));
    }

    @Override
    public Kernel apply(CallSite site) {
        Map<Integer, Expansion> byLength = new HashMap<>();
        int last = site.arguments().size() - 1;
        return Row.kernel(site, row -> {
            if (row.isNull(last) && !name.equals("format")) {
                row.setNull();
                return;
            }
            int length = row.isNull(last) ? 0 : row.size(last);
            Expansion expansion = byLength.computeIfAbsent(length, count -> expansion(site, count));
            Batch arguments = expansion.arguments;
            arguments.reset(1);
            Vector elements = length == 0 ? null : row.elements(last);
            for (int at = 0; at < arguments.width(); at++) {
                if (at < last) {
                    arguments.column(at).copyRow(0, row.vector(at), row.index());
                } else if (elements != null) {
                    arguments.column(at).copyRow(0, elements, at - last);
                } else {
                    arguments.column(at).setNull(0);
                }
            }
            row.result().copyRow(row.index(), expansion.call.evaluate(arguments.withSize(1)), 0);
        });
    }

    /** A function such as {@code concat} needs one argument, and passes over a NULL. */
    private Expansion expansion(CallSite site, int length) {
        List<SqlType> exact = expanded(site.arguments(), length);
        List<SqlType> types = Overloads.exists(name, exact) ? exact : expanded(site.arguments(), length + 1);
        Overload overload = Overloads.function(name, types);
        Coercions coercions = new Coercions(
                Zone.UTC,
                FieldOrder.MDY,
                new Parameters(List.of()),
                new Positions(),
                (value, position) -> {},
                (value, type) -> value);
        List<Expr> columns = IntStream.range(0, types.size())
                .<Expr>mapToObj(at -> new Expr.Column(at, types.get(at)))
                .toList();
        Expr call = new Expr.Call(
                (ScalarFunction) overload.function(), overload.operands(columns, coercions), overload.resultType());
        return new Expansion(Evaluators.compile(call, Bindings.of(site.environment())), Batch.of(types));
    }

    private static List<SqlType> expanded(List<SqlType> arguments, int length) {
        int last = arguments.size() - 1;
        return Lists.concat(
                arguments.subList(0, last),
                Collections.nCopies(length, arguments.get(last).elementType()));
    }
}
