package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.planner.bound.Projection;
import io.skein.planner.bound.Relational;
import io.skein.planner.bound.Variables;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Computes the calls in a select list of functions that return rows. Calls of the same depth run side by side, after
 * those in their arguments.
 */
final class SetExpansion {
    private final Scope scope;
    private final Map<Expr.Column, Plan.ProjectSet.Call> pending;

    SetExpansion(Scope scope) {
        this.scope = scope;
        this.pending = new LinkedHashMap<>(scope.level().sets().all());
    }

    /** The variables of the calls that are yet to be computed. */
    Set<Expr.Column> pending() {
        return Set.copyOf(pending.keySet());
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
            Projection arguments = Projection.extending(scope.variables(), rows);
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
            rows = new Relational.ProjectSet(arguments.build(), calls, false, List.copyOf(ready));
        }
        return rows;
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
