package io.skein.planner.estimate;

import io.skein.core.expr.Expr;
import java.util.List;

/** For each range that a plan's parameters bound, the fractions of the rows for which that plan is known to be good. */
public record ExpectedRanges(List<Span> spans) {
    public static final ExpectedRanges NONE = new ExpectedRanges(List.of());

    /** Estimates are seldom better than this factor anyway. */
    private static final double TOLERANCE = 2;

    record Span(ColumnRange range, double least, double greatest) {
        static Span of(ColumnRange range, List<Expr.Constant> parameters) {
            double fraction = range.fraction(parameters);
            return new Span(range, fraction, fraction);
        }

        Span including(double fraction) {
            return new Span(range, Math.min(least, fraction), Math.max(greatest, fraction));
        }
    }

    /** Whether the plan would have been chosen on about the same estimates for these parameters. */
    public boolean admit(List<Expr.Constant> parameters) {
        for (Span span : spans) {
            double fraction = span.range.fraction(parameters);
            if (fraction > span.greatest * TOLERANCE || fraction < span.least / TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    /** Widened, since the same plan was chosen for these parameters too. */
    public ExpectedRanges including(List<Expr.Constant> parameters) {
        return new ExpectedRanges(spans.stream()
                .map(span -> span.including(span.range.fraction(parameters)))
                .toList());
    }
}
