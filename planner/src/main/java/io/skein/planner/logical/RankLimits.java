package io.skein.planner.logical;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.WindowFunction;
import io.skein.core.plan.RankLimit;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.Filter;

/** Finds the nodes that need only the first rows of each partition of their input. */
public final class RankLimits {
    /** These depend only on the rows before their own, so the later rows of a partition may be dropped. */
    private static final Set<WindowFunction.Kind> RANKS =
            Set.of(WindowFunction.Kind.ROW_NUMBER, WindowFunction.Kind.RANK, WindowFunction.Kind.DENSE_RANK);

    private RankLimits() {}

    public static RankLimit of(DistinctOn distinct) {
        List<SortKey> order = SortKeyCollations.toKeys(distinct.collation());
        int keys = distinct.keys().size();
        return new RankLimit(
                distinct.keys(),
                order.size() > keys ? order.get(keys) : null,
                new Expr.Constant(1L, BuiltinTypes.BIGINT),
                false);
    }

    /** Of a filter such as {@code place <= 3} directly above a window that only ranks. */
    public static Optional<RankLimit> of(Filter filter) {
        if (!(filter.getInput() instanceof Windowed window)
                || !window.calls().stream()
                        .allMatch(call -> call.function() instanceof WindowFunction function
                                && RANKS.contains(function.kind()))) {
            return Optional.empty();
        }
        return Scalars.toExpr(filter.getCondition()).conjuncts().stream()
                .flatMap(conjunct -> conjunct instanceof Expr.Compare test
                        ? Stream.of(
                                of(window, test.left(), test.comparison(), test.right()),
                                of(window, test.right(), test.comparison().mirrored(), test.left()))
                        : Stream.empty())
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<RankLimit> of(Windowed window, Expr place, Comparison comparison, Expr count) {
        int call = place instanceof Expr.Column column ? column.index() - Nodes.width(window.getInput()) : -1;
        if (call < 0 || comparison.holds(1) || !(count instanceof Expr.Constant || count instanceof Expr.Parameter)) {
            return Optional.empty();
        }
        WindowFunction.Kind kind = ((WindowFunction) window.calls().get(call).function()).kind();
        SortKey first = window.order().isEmpty() ? null : window.order().get(0);
        return first == null && kind != WindowFunction.Kind.ROW_NUMBER
                ? Optional.empty()
                : Optional.of(new RankLimit(window.partition(), first, count, kind == WindowFunction.Kind.DENSE_RANK));
    }
}
