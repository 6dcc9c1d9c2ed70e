package io.skein.core.expr;

import io.skein.core.function.Volatility;
import java.util.List;

/**
 * The calls in some expressions whose number and order can be observed.
 *
 * @param volatility that of the most volatile call, or {@link Volatility#IMMUTABLE} if there is none
 */
public record StatefulCalls(int count, Volatility volatility) {
    private static final StatefulCalls NONE = new StatefulCalls(0, Volatility.IMMUTABLE);

    public static StatefulCalls in(List<Expr> expressions) {
        StatefulCalls found = NONE;
        for (Expr expression : expressions) {
            if (expression instanceof Expr.Call call
                    && call.function().volatility().isAtLeast(Volatility.STATEFUL)) {
                found = found.plus(new StatefulCalls(1, call.function().volatility()));
            }
            found = found.plus(in(expression.operands()));
        }
        return found;
    }

    public boolean exist() {
        return count > 0;
    }

    /** Whether computing one expression after another for a batch could give other values than one row after another. */
    public boolean interleave() {
        return count > 1 || volatility == Volatility.DISRUPTIVE;
    }

    private StatefulCalls plus(StatefulCalls other) {
        return other.exist() ? new StatefulCalls(count + other.count, volatility.max(other.volatility)) : this;
    }
}
