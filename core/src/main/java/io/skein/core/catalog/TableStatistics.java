package io.skein.core.catalog;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the planner knows of a table's contents. It guides costs only: a plan stays right when the table changes.
 *
 * @param columns by position
 */
public record TableStatistics(long rows, long bytes, List<Column> columns) {
    /** For so many rows, each as large as the columns' averages add up to. */
    public static TableStatistics of(long rows, List<Column> columns) {
        double rowBytes = columns.stream().mapToDouble(Column::averageBytes).sum();
        return new TableStatistics(rows, (long) (rows * rowBytes), columns);
    }

    /**
     * The least and greatest values are datums, or null where they are not known.
     *
     * @param commonValues the share of the rows for each datum that is far more frequent than the average one
     */
    public record Column(
            double distinctValues,
            double nullFraction,
            double averageBytes,
            @Nullable Object least,
            @Nullable Object greatest,
            Map<Object, Double> commonValues) {
        /** A column whose values are taken to be equally frequent. */
        public Column(
                double distinctValues,
                double nullFraction,
                double averageBytes,
                @Nullable Object least,
                @Nullable Object greatest) {
            this(distinctValues, nullFraction, averageBytes, least, greatest, Map.of());
        }
    }
}
