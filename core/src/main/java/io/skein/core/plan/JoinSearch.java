package io.skein.core.plan;

import io.skein.core.expr.Expr;
import java.util.List;

/**
 * How a join finds its candidates when equal keys alone would leave too many. Every pair that matches satisfies at least
 * one arm. The join still tests its whole condition on the pairs that are found.
 *
 * <p>An expression on the left reads the left input's columns, and one on the right the right input's, each from 0.
 */
public record JoinSearch(List<Arm> arms) {
    public static final JoinSearch NONE = new JoinSearch(List.of());

    /** Tests that must all hold. It has at least one, and no more than {@link #MOST_BOUNDS} bounds. */
    public record Arm(List<Equality> equalities, List<Bound> bounds) {
        public static final int MOST_BOUNDS = 2;
    }

    /** Either side may fail for rows on which the join's condition would never evaluate it. */
    public record Equality(Expr left, Expr right) {}

    /** {@code left <= right} or {@code left >= right}. */
    public record Bound(Operand left, Operand right, boolean rightIsGreater) {}

    /**
     * One side of a bound. It may fail for rows on which the join's condition would never evaluate it.
     *
     * @param nullMatches whether NULL satisfies the bound, as in {@code valid_to IS NULL OR day < valid_to}
     */
    public record Operand(Expr value, boolean nullMatches) {}

    public boolean isNone() {
        return arms.isEmpty();
    }

    public boolean hasBounds() {
        return arms.stream().anyMatch(arm -> !arm.bounds.isEmpty());
    }
}
