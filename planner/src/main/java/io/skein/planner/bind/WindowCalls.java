package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.expr.StatefulCalls;
import io.skein.core.function.WindowFunction;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Computes the calls over windows of one SELECT.
 *
 * <p>The window operator takes its arguments as columns, which are computed for every row. PostgreSQL evaluates the value
 * of {@code lag} and its kin only on the row that is picked, and the default only if there is none. So where that can be
 * observed, {@code lag(f(a), 1, g(b))} becomes {@code CASE WHEN lag(true) THEN f(lag(a)) ELSE g(b) END}.
 */
final class WindowCalls {
    private static final Set<WindowFunction.Kind> PICKING = EnumSet.of(
            WindowFunction.Kind.LAG,
            WindowFunction.Kind.LEAD,
            WindowFunction.Kind.FIRST_VALUE,
            WindowFunction.Kind.LAST_VALUE,
            WindowFunction.Kind.NTH_VALUE);

    private final Variables variables;
    private final Relational input;
    private final UnaryOperator<Expr> grouped;
    private final ProjectionBuilder rows;
    private final List<Relational.Over> calls = new ArrayList<>();
    private final List<Expr.Column> results = new ArrayList<>();
    private final Map<Expr.Column, Expr> derived = new LinkedHashMap<>();

    private WindowCalls(Variables variables, Relational input, UnaryOperator<Expr> grouped) {
        this.variables = variables;
        this.input = input;
        this.grouped = grouped;
        this.rows = ProjectionBuilder.extending(variables, input);
    }

    /** The input with a column for each call. */
    static Relational over(
            Relational input,
            Map<Expr.Column, Level.Windowed> windows,
            Variables variables,
            UnaryOperator<Expr> grouped) {
        Relational ordered = windows.values().stream()
                .filter(call -> StatefulCalls.in(call.arguments()).exist())
                .findFirst()
                .map(call -> inOrderOf(call, ProjectionBuilder.extending(variables, input), grouped))
                .orElse(input);
        WindowCalls calls = new WindowCalls(variables, ordered, grouped);
        windows.forEach(calls::add);
        return calls.build();
    }

    /** Arguments are computed before the window sorts its rows, but stateful ones must see them in the window's order. */
    private static Relational inOrderOf(Level.Windowed call, ProjectionBuilder rows, UnaryOperator<Expr> grouped) {
        List<Ordering> order = Stream.concat(
                        call.partition().stream().map(key -> new Ordering(key, false, false)), call.order().stream())
                .map(key -> key.map(grouped))
                .takeWhile(key -> !Variables.isVolatile(key.value()))
                .toList();
        List<SortKey> keys =
                Ordering.distinct(order).stream().map(key -> key.keyIn(rows)).toList();
        return keys.isEmpty() ? rows.build() : Relational.Sort.by(rows.build(), keys);
    }

    private void add(Expr.Column result, Level.Windowed call) {
        List<Expr> arguments = call.arguments().stream().map(grouped).toList();
        if (call.function() instanceof WindowFunction function
                && PICKING.contains(function.kind())
                && (isDeferred(arguments.get(0)) || (arguments.size() > 2 && Variables.mayFail(arguments.get(2))))) {
            derived.put(result, onPickedRow(call, arguments, result.type()));
        } else {
            over(call, arguments, result);
        }
    }

    private Relational build() {
        ProjectionBuilder all =
                ProjectionBuilder.extending(variables, new Relational.Window(rows.build(), calls, results));
        derived.forEach(all::define);
        return all.build();
    }

    /** A subquery names the variables that it reads, so it cannot be made to read those of another row. */
    private static boolean isDeferred(Expr value) {
        return Variables.mayFail(value) && !Subquery.occursIn(value);
    }

    private Expr onPickedRow(Level.Windowed call, List<Expr> arguments, SqlType type) {
        List<Expr> offset =
                arguments.stream().skip(1).limit(1).<Expr>map(rows::add).toList();
        Map<Expr, Expr> picked = new HashMap<>();
        UnaryOperator<Expr> pick = value -> picked.computeIfAbsent(
                value,
                key -> over(
                        call,
                        Stream.concat(Stream.of(value), offset.stream()).toList(),
                        variables.create("?column?", value.type())));
        Expr value = isDeferred(arguments.get(0))
                ? Operands.substitute(
                        arguments.get(0), column -> input.columns().contains(column) ? pick.apply(column) : column)
                : pick.apply(arguments.get(0));
        List<Expr> branches = new ArrayList<>(List.of(pick.apply(Expr.Constant.TRUE), Operands.relabel(value, type)));
        if (arguments.size() > 2) {
            branches.add(new Expr.Not(new Expr.IsNull(offset.get(0))));
            branches.add(Operands.relabel(arguments.get(2), type));
        }
        branches.add(new Expr.Constant(null, type));
        return new Expr.Case(branches, type);
    }

    private Expr over(Level.Windowed call, List<Expr> arguments, Expr.Column result) {
        Expr filter = grouped.apply(call.filter());
        calls.add(new Relational.Over(
                call.function(),
                arguments.stream()
                        .map(argument -> rows.add(Aggregator.guarded(argument, filter)))
                        .toList(),
                filter.equals(Expr.Constant.TRUE) ? null : rows.add(filter),
                call.partition().stream().map(grouped).map(rows::add).toList(),
                call.order().stream().map(key -> key.map(grouped).keyIn(rows)).toList(),
                call.frame()));
        results.add(result);
        return result;
    }
}
