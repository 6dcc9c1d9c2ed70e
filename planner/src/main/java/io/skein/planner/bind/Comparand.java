package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;

/**
 * One side of a comparison. Two row constructors are compared field by field, so a NULL field makes the result unknown.
 * All other rows are compared as values, in which NULL fields are equal. So it matters how a side was written.
 */
record Comparand(Expr value, boolean constructor) {
    static Comparand bind(Expression expression, Scope scope) {
        return new Comparand(scope.bind(expression), expression instanceof Expression.Row);
    }

    /** The fields of a constructor; anything else is a row of one. */
    List<Expr> fields() {
        return constructor ? value.operands() : List.of(value);
    }
}
