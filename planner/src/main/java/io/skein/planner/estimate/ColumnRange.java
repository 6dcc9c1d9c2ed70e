package io.skein.planner.estimate;

import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import java.util.ArrayList;
import java.util.List;

/** The comparisons that bound one column with values that are the same for all rows. */
public final class ColumnRange {
    /** Of a constant bound on a computed column, as in HAVING. Unless it is zero, it mostly looks for outliers. */
    private static final double THRESHOLD = 0.08;

    private final ColumnEstimate column;
    private final double oneValue;
    private final boolean computed;
    private final double rows;
    private final List<AllowedValues> bounds = new ArrayList<>();

    ColumnRange(ColumnEstimate column, double rows) {
        this.column = column;
        this.oneValue = 1 / column.domain();
        this.computed = column.source() == null;
        this.rows = rows;
    }

    void add(AllowedValues bound) {
        bounds.add(bound);
    }

    /** The share of the rows that is within the bounds, where the first parameters have these values. */
    public double fraction(List<Expr.Constant> parameters) {
        double from = 0;
        double to = 1;
        boolean unknownLower = false;
        boolean unknownUpper = false;
        boolean threshold = false;
        for (AllowedValues bound : bounds) {
            Object datum = Selectivity.datumOf(bound.value(), parameters);
            if (!bound.isInequality()) {
                return datum == null ? oneValue : column.shareOf(datum);
            }
            double value = Selectivity.position(datum);
            double place = (value - column.least()) / (column.greatest() - column.least());
            boolean upper = bound.comparison().holds(-1);
            if (!Double.isFinite(place)) {
                unknownUpper |= upper;
                unknownLower |= !upper;
                threshold |= computed && !Double.isNaN(value) && value != 0;
            } else if (upper) {
                to = Math.min(to, place);
            } else {
                from = Math.max(from, place);
            }
        }
        double known = Math.min(1, Math.max(0, to - from) + oneValue);
        if (threshold) {
            return known * THRESHOLD;
        }
        if (unknownLower && unknownUpper) {
            // Who prepares a range between two parameters wants a small part of a large table.
            return Math.min(known, Math.max(oneValue, 0.25 / Math.sqrt(rows)));
        }
        return unknownLower || unknownUpper ? known * Selectivity.UNKNOWN_INEQUALITY : known;
    }
}
