package io.skein.planner.bind.typing;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import java.util.IdentityHashMap;
import java.util.Iterator;

/** Where literals and column references were written, for errors that are found after they are bound. */
public final class Positions {
    // Equal expressions are written in different places.
    private final IdentityHashMap<Expr, Integer> offsets = new IdentityHashMap<>();

    /** Notes the place of an expression, and returns the expression. */
    public Expr note(Expr expression, int position) {
        offsets.put(expression, position);
        return expression;
    }

    /** The place of the expression or else of its first part that has one, or {@link SqlError#NO_POSITION}. */
    public int of(Expr expression) {
        int position = offsets.getOrDefault(expression, SqlError.NO_POSITION);
        for (Iterator<Expr> operands = expression.operands().iterator();
                position == SqlError.NO_POSITION && operands.hasNext(); ) {
            position = of(operands.next());
        }
        return position;
    }
}
