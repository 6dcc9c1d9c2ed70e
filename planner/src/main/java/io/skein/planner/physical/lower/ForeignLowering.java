package io.skein.planner.physical.lower;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.ExternalRead;
import io.skein.core.plan.ExternalSource;
import io.skein.core.plan.PushedFilter;
import io.skein.core.source.ColumnFilter;
import io.skein.core.type.SqlType;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimate;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.physical.OutputColumns;
import io.skein.planner.physical.PhysicalRel;
import io.skein.planner.physical.PlanSpace;
import io.skein.planner.physical.Scans;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/** Plans the reading of an external table, and offers it the conditions that it can use. */
final class ForeignLowering {
    private final PlanSpace space;
    private final Estimator estimator;
    private final boolean qualified;

    ForeignLowering(PlanSpace space, Estimator estimator, boolean qualified) {
        this.space = space;
        this.estimator = estimator;
        this.qualified = qualified;
    }

    /** @param top the scan, or the filter above it that has these conjuncts */
    PhysicalRel lower(RelNode top, ForeignScan scan, List<Expr> conjuncts) {
        ExternalSource source = scan.source();
        List<PushedFilter> pushed = conjuncts.stream()
                .map(conjunct -> pushed(conjunct, scan.positions()))
                .filter(Objects::nonNull)
                .filter(filter -> source.table().uses(filter.column(), filter.test()))
                .toList();
        Estimate whole = estimator.of(scan);
        double read = whole.rows()
                * estimator
                        .selectivity(whole)
                        .ofAll(pushed.stream().map(PushedFilter::condition).toList());
        String prefix = qualified ? source.alias() + "." : "";
        OutputColumns columns = new OutputColumns(
                scan.positions().stream()
                        .map(position ->
                                prefix + source.table().columns().get(position).name())
                        .toList(),
                Types.sqlTypes(scan.getRowType()));
        ExternalRead reading = new ExternalRead(source, scan.positions(), pushed, Expr.all(conjuncts), read);
        return Scans.external(space, reading, columns, estimator.rows(top));
    }

    private static @Nullable PushedFilter pushed(Expr condition, List<Integer> positions) {
        if (condition instanceof Expr.Compare compare) {
            return compare.right() instanceof Expr.Column
                    ? of(
                            condition,
                            compare.right(),
                            compare.comparison().mirrored(),
                            List.of(compare.left()),
                            positions)
                    : of(condition, compare.left(), compare.comparison(), List.of(compare.right()), positions);
        }
        if (condition instanceof Expr.In in) {
            List<Expr> values = in.values().stream()
                    .<Expr>map(value -> new Expr.Constant(value, in.operand().type()))
                    .toList();
            return of(condition, in.operand(), Comparison.EQUAL, values, positions);
        }
        if (condition instanceof Expr.Quantified any && isMembership(any)) {
            return of(condition, any.value(), Comparison.EQUAL, List.of(any.array()), positions);
        }
        if (condition instanceof Expr.Column column) {
            return of(condition, column, Comparison.EQUAL, List.of(Expr.Constant.TRUE), positions);
        }
        return condition instanceof Expr.Or or ? union(or, positions) : null;
    }

    private static boolean isMembership(Expr.Quantified any) {
        return !any.all()
                && any.test() instanceof Expr.Compare test
                && test.comparison() == Comparison.EQUAL
                && test.operands().stream().allMatch(Expr.Column.class::isInstance);
    }

    /** Alternatives that all list values of one column are one list. */
    private static @Nullable PushedFilter union(Expr.Or or, List<Integer> positions) {
        List<Expr> values = new ArrayList<>();
        int column = -1;
        for (Expr operand : or.operands()) {
            PushedFilter part = pushed(operand, positions);
            if (part == null || part.test() != ColumnFilter.Kind.ONE_OF || (column >= 0 && part.column() != column)) {
                return null;
            }
            column = part.column();
            values.addAll(part.values());
        }
        return new PushedFilter(or, column, ColumnFilter.Kind.ONE_OF, values);
    }

    private static @Nullable PushedFilter of(
            Expr condition, Expr subject, Comparison comparison, List<Expr> values, List<Integer> positions) {
        ColumnFilter.Kind test = switch (comparison) {
            case EQUAL -> ColumnFilter.Kind.ONE_OF;
            case LESS -> ColumnFilter.Kind.LESS;
            case LESS_OR_EQUAL -> ColumnFilter.Kind.LESS_OR_EQUAL;
            case GREATER -> ColumnFilter.Kind.GREATER;
            case GREATER_OR_EQUAL -> ColumnFilter.Kind.GREATER_OR_EQUAL;
            case NOT_EQUAL, DISTINCT, NOT_DISTINCT -> null;
        };
        boolean known = values.stream()
                .allMatch(
                        value -> value.columns().isEmpty() && value.volatility().compareTo(Volatility.STABLE) <= 0);
        return test != null && known && subject instanceof Expr.Column column && isPlain(column.type())
                ? new PushedFilter(condition, positions.get(column.index()), test, values)
                : null;
    }

    /** An array would be taken for a list of values, and equal chars or intervals may be written differently. */
    private static boolean isPlain(SqlType type) {
        return type.ordersAsLayout();
    }
}
