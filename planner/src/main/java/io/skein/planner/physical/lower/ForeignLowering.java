package io.skein.planner.physical.lower;

import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.plan.ExternalRead;
import io.skein.core.plan.ExternalSource;
import io.skein.core.plan.PushedFilter;
import io.skein.core.source.ColumnFilter;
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
        AllowedValues allowed = AllowedValues.of(condition);
        // A table compares datums as they are, but equal chars or intervals may be written differently.
        if (allowed == null
                || allowed.column() < 0
                || !allowed.subject().type().ordersAsLayout()
                || !(allowed.isList() || allowed.isInequality())) {
            return null;
        }
        List<Expr> values = new ArrayList<>();
        for (AllowedValues.Comparand each : allowed.comparands()) {
            // The table must get values of the column's kind, which a boolean that is cast to an integer would not
            // give.
            if (each.value().type().category() != allowed.subject().type().category()
                    || (each.array() != null && !(each.value() instanceof Expr.Column))) {
                return null;
            }
            values.add(Objects.requireNonNullElse(each.array(), each.value()));
        }
        ColumnFilter.Kind test = allowed.isList()
                ? ColumnFilter.Kind.ONE_OF
                : ColumnFilter.Kind.valueOf(allowed.comparison().name());
        return new PushedFilter(condition, positions.get(allowed.column()), test, values);
    }
}
