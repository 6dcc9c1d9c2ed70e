package io.skein.planner.estimate;

import io.skein.planner.calcite.algebra.ColumnScan;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column's values.
 *
 * @param domain how many distinct values it draws from; a filter on other columns leaves that as it is
 * @param fewestRows the fewest rows that it has passed through, which bounds the values that are left
 * @param least as a number, or NaN
 * @param commonValues the share of the rows for each datum that is far more frequent than the others
 * @param source the scan that it comes from, if it does
 */
public record ColumnEstimate(
        double domain,
        double fewestRows,
        double nullFraction,
        double least,
        double greatest,
        Map<Object, Double> commonValues,
        @Nullable Source source) {
    private static final double LEAST_UNCOMMON = 0.002;

    /** One scan of a table. Columns of the same scan are not independent: together they have no more values than it has rows. */
    public record Source(ColumnScan scan, double rows) {}

    /** A column of which only the number of values is known. */
    static ColumnEstimate of(double domain) {
        return new ColumnEstimate(Math.max(1, domain), Double.MAX_VALUE, 0, Double.NaN, Double.NaN, Map.of(), null);
    }

    public double distinct() {
        return Math.min(domain, fewestRows);
    }

    /** The share of the rows that have this datum. The values that are not common divide the other rows evenly. */
    double shareOf(Object datum) {
        Double known = commonValues.get(datum);
        if (known != null) {
            return known;
        }
        double common =
                commonValues.values().stream().mapToDouble(Double::doubleValue).sum();
        // A sample can miss the other values altogether.
        double rest = Math.max(LEAST_UNCOMMON * common, 1 - nullFraction - common);
        return rest / Math.max(1, domain - commonValues.size());
    }

    ColumnEstimate within(double rows) {
        return rows < fewestRows
                ? new ColumnEstimate(domain, rows, nullFraction, least, greatest, commonValues, source)
                : this;
    }

    /** After a filter on this column, which keeps a fraction of its values. */
    ColumnEstimate restricted(double fraction) {
        return new ColumnEstimate(
                Math.max(1, domain * fraction), fewestRows, nullFraction, least, greatest, Map.of(), source);
    }
}
