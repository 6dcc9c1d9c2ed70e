package io.skein.planner.estimate;

import io.skein.core.expr.Expr;
import java.util.List;

/** For each range that a plan's parameters bound, the fractions of the rows for which that plan is known to be good. */
public record ExpectedRanges(List<Span> spans) {
    public static final ExpectedRanges NONE = new ExpectedRanges(List.of());

    /** Estimates are seldom better than this factor anyway. */
    private static final double TOLERANCE = 2;

    /** About 0.1 ms, which is what planning a simple statement takes. A better plan could not make up for that. */
    private static final double PLANNING_COST = 1000;

    record Span(ColumnRange range, double least, double greatest) {
        static Span of(ColumnRange range, List<Expr.Constant> parameters) {
            double fraction = range.fraction(parameters);
            return new Span(range, fraction, fraction);
        }

        Span including(double fraction) {
            return new Span(range, Math.min(least, fraction), Math.max(greatest, fraction));
        }
    }

    /** Whether these parameters give about the same estimates, or the plan of this cost stays too cheap to replace. */
    public boolean admit(List<Expr.Constant> parameters, double cost) {
        boolean expected = true;
        double worstCost = cost;
        for (Span span : spans) {
            double fraction = span.range.fraction(parameters);
            expected &= fraction <= span.greatest * TOLERANCE && fraction >= span.least / TOLERANCE;
            worstCost *= Math.max(1, fraction / span.least);
        }
        return expected || worstCost <= PLANNING_COST;
    }

    /** Widened, since the same plan was chosen for these parameters too. */
    public ExpectedRanges including(List<Expr.Constant> parameters) {
        return new ExpectedRanges(spans.stream()
                .map(span -> span.including(span.range.fraction(parameters)))
                .toList());
    }
}
