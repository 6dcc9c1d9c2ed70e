package io.skein.planner.estimate;

import io.skein.core.type.TypeKind;
import io.skein.planner.algebra.Types;
import io.skein.planner.logical.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** The rows of a node: at least one, so that an estimate of none cannot make all plans above it look free. */
public record Estimate(double rows, List<ColumnEstimate> columns) {
    private static final double MOST_ROWS = 1e100;

    public static Estimate of(double rows, List<ColumnEstimate> columns) {
        double bounded = Math.max(1, Math.min(MOST_ROWS, rows));
        return new Estimate(
                bounded, columns.stream().map(column -> column.within(bounded)).toList());
    }

    /** How many combinations of values these columns have. */
    public double groups(List<Integer> keys) {
        Map<ColumnEstimate.Source, Double> bySource = new HashMap<>();
        double groups = 1;
        for (int key : keys) {
            ColumnEstimate column = columns.get(key);
            if (column.source() == null) {
                groups *= column.distinct();
            } else {
                bySource.merge(
                        column.source(),
                        column.distinct(),
                        (known, more) -> Math.min(known * more, column.fewestRows()));
            }
        }
        for (double ofSource : bySource.values()) {
            groups *= ofSource;
        }
        return Math.min(rows, groups);
    }

    /** The values of an expression: no more than its columns have between them. */
    public ColumnEstimate valuesOf(RexNode term) {
        if (term instanceof RexInputRef column) {
            return columns.get(column.getIndex());
        }
        boolean isBoolean = Types.sqlType(term.getType()).kind() == TypeKind.BOOLEAN;
        return ColumnEstimate.of(isBoolean ? 2 : groups(Terms.columns(term).asList()));
    }
}
