package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.MarkedRows;
import io.skein.core.plan.Plan;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Computes the calls in a select list of functions that return rows. Calls of the same depth run side by side, after
 * those in their arguments.
 */
final class SetExpansion {
    private final Scope scope;
    private final Map<Expr.Column, Plan.ProjectSet.Call> pending;
    private final Map<Expr.Column, Expr> beside = new LinkedHashMap<>();

    SetExpansion(Scope scope) {
        this.scope = scope;
        this.pending = new LinkedHashMap<>(scope.level().sets().all());
    }

    /** The variables of the calls that are yet to be computed. */
    Set<Expr.Column> pending() {
        return Stream.concat(pending.keySet().stream(), beside.keySet().stream())
                .collect(Collectors.toSet());
    }

    /**
     * PostgreSQL computes a select list whose columns are such calls once more for each input row, to find that they have
     * no further row. A sequence shows that, so this gives the stateful columns variables that are computed likewise.
     *
     * @param keys values that are computed elsewhere
     */
    List<Expr> withStatefulBeside(List<Expr> values, List<Expr> keys) {
        if (pending.isEmpty()
                || values.stream().anyMatch(value -> !(value instanceof Expr.Column) && occurIn(List.of(value)))) {
            return values;
        }
        List<Expr> columns = new ArrayList<>();
        for (Expr value : values) {
            if (value.volatility().isAtLeast(Volatility.STATEFUL) && !keys.contains(value)) {
                Expr.Column variable = scope.variables().derive("?column?", value.type(), List.of(value));
                beside.put(variable, value);
                columns.add(variable);
            } else {
                columns.add(value);
            }
        }
        return columns;
    }

    /** Whether any of the expressions reads a call that is yet to be computed. */
    boolean occurIn(List<Expr> expressions) {
        return !ready(expressions).isEmpty();
    }

    Relational expandRest(Relational input, UnaryOperator<Expr> grouped) {
        return expand(input, List.copyOf(pending.keySet()), grouped);
    }

    /** Computes the calls that these expressions need. */
    Relational expand(Relational input, List<? extends Expr> expressions, UnaryOperator<Expr> grouped) {
        Relational rows = input;
        for (Set<Expr.Column> ready = ready(expressions); !ready.isEmpty(); ready = ready(expressions)) {
            ProjectionBuilder arguments = ProjectionBuilder.extending(scope.variables(), rows);
            List<Plan.ProjectSet.Call> calls = ready.stream()
                    .map(pending::remove)
                    .map(call -> new Plan.ProjectSet.Call(
                            call.function(),
                            call.arguments().stream()
                                    .map(grouped)
                                    .map(arguments::addSubqueriesOf)
                                    .toList(),
                            call.types()))
                    .toList();
            rows = pending.isEmpty() && !beside.isEmpty()
                    ? expandBeside(arguments.build(), calls, ready)
                    : new Relational.ProjectSet(arguments.build(), calls, false, List.copyOf(ready));
        }
        return rows;
    }

    /** Gives each input row one row more, computes the stateful columns, and drops that row again. */
    private Relational expandBeside(Relational input, List<Plan.ProjectSet.Call> calls, Set<Expr.Column> variables) {
        List<Expr.Column> results = new ArrayList<>();
        List<Expr> marks = new ArrayList<>();
        for (Expr.Column variable : variables) {
            Expr.Column mark = scope.variables().create("present", BuiltinTypes.BOOLEAN);
            results.addAll(List.of(variable, mark));
            marks.add(mark);
        }
        List<Plan.ProjectSet.Call> marked = calls.stream()
                .map(call -> new Plan.ProjectSet.Call(
                        MarkedRows.of(call.function()),
                        call.arguments(),
                        List.of(call.types().get(0), BuiltinTypes.BOOLEAN)))
                .toList();
        ProjectionBuilder computed = ProjectionBuilder.extending(
                scope.variables(), new Relational.ProjectSet(input, marked, false, results));
        beside.forEach(computed::define);
        // OFFSET 0 keeps the filter from moving below the projection.
        Relational fenced = new Relational.Sort(
                computed.build(),
                List.of(),
                new Expr.Constant(0L, BuiltinTypes.BIGINT),
                Relational.Sort.UNBOUNDED,
                false);
        return new Relational.Filter(fenced, OperatorBinder.any(marks));
    }

    /** The pending calls, in or below these expressions, that wait for no other. */
    private Set<Expr.Column> ready(List<? extends Expr> expressions) {
        Set<Expr.Column> ready = new LinkedHashSet<>();
        for (Expr.Column variable : Variables.readBy(expressions)) {
            Plan.ProjectSet.Call call = pending.get(variable);
            if (call != null) {
                Set<Expr.Column> inner = ready(call.arguments());
                ready.addAll(inner.isEmpty() ? Set.of(variable) : inner);
            }
        }
        return ready;
    }
}
