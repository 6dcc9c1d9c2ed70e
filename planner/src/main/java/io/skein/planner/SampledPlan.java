package io.skein.planner;

import io.skein.core.expr.Expr;
import io.skein.core.plan.StatementPlan;
import io.skein.planner.estimate.ColumnRange;
import java.util.List;

/**
 * A plan that was chosen for a sample of its parameters, and is right for any.
 *
 * @param ranges all through which their values had a say in the choice
 */
public record SampledPlan(StatementPlan plan, List<Expr.Constant> sample, List<ColumnRange> ranges) {
    /** Estimates are seldom better than this factor anyway. */
    private static final double TOLERANCE = 2;

    /** Whether the choice would have been made on about the same estimates for these parameters. */
    public boolean suits(List<Expr.Constant> parameters) {
        for (ColumnRange range : ranges) {
            double change = range.fraction(parameters) / range.fraction(sample);
            if (change > TOLERANCE || change < 1 / TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
