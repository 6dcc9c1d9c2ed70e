package io.skein.planner.estimate;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.TypeKind;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.logical.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** The rows of a node: at least one, so that an estimate of none cannot make all plans above it look free. */
public record Estimate(double rows, List<ColumnEstimate> columns) {
    private static final double MOST_ROWS = 1e100;

    private static final double COARSE_VALUES = 200;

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
        return ColumnEstimate.of(Math.min(groups(Terms.columns(term).asList()), mostValues(Scalars.toExpr(term))));
    }

    private static double mostValues(Expr expr) {
        if (expr instanceof Expr.Constant || expr.type().kind() == TypeKind.BOOLEAN) {
            return expr instanceof Expr.Constant ? 1 : 2;
        }
        List<Expr> operands = expr.operands();
        if (expr instanceof Expr.Case) {
            return IntStream.range(0, operands.size())
                    .filter(i -> i % 2 == 1 || i == operands.size() - 1)
                    .mapToDouble(i -> mostValues(operands.get(i)))
                    .sum();
        }
        if (!(expr instanceof Expr.Call call)) {
            return Double.MAX_VALUE;
        }
        if (call.function().has(FunctionProperty.REMAINDER)
                && operands.get(1) instanceof Expr.Constant modulus
                && modulus.value() instanceof Long value) {
            return Math.abs((double) value);
        }
        return call.function().has(FunctionProperty.COARSENS) ? COARSE_VALUES : Double.MAX_VALUE;
    }
}
