package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.planner.syntax.Expression;

/** Binds a function's argument that may be a whole row, for the few functions that need no row type to take one. */
final class RowArguments {
    private final Scope scope;

    RowArguments(Scope scope) {
        this.scope = scope;
    }

    Expr bind(String function, Expression argument) {
        return scope.bind(argument);
    }
}
