package io.skein.planner.estimate;

import io.skein.planner.calcite.algebra.ColumnScan;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column's values.
 *
 * @param domain how many distinct values it draws from; a filter on other columns leaves that as it is
 * @param fewestRows the fewest rows that it has passed through, which bounds the values that are left
 * @param least as a number, or NaN
 * @param source the scan that it comes from, if it does
 */
public record ColumnEstimate(
        double domain,
        double fewestRows,
        double nullFraction,
        double least,
        double greatest,
        @Nullable Source source) {
    /** One scan of a table. Columns of the same scan are not independent: together they have no more values than it has rows. */
    public record Source(ColumnScan scan, double rows) {}

    /** A column of which only the number of values is known. */
    static ColumnEstimate of(double domain) {
        return new ColumnEstimate(Math.max(1, domain), Double.MAX_VALUE, 0, Double.NaN, Double.NaN, null);
    }

    public double distinct() {
        return Math.min(domain, fewestRows);
    }

    ColumnEstimate within(double rows) {
        return rows < fewestRows ? new ColumnEstimate(domain, rows, nullFraction, least, greatest, source) : this;
    }

    /** After a filter on this column, which keeps a fraction of its values. */
    ColumnEstimate restricted(double fraction) {
        return new ColumnEstimate(Math.max(1, domain * fraction), fewestRows, nullFraction, least, greatest, source);
    }
}
