package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.Windowed;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;

/**
 * Turns aggregates over whole partitions of a plain scan, such as {@code sum(x) OVER (PARTITION BY k)}, into a join of the
 * scan with its groups. A window would sort and hold every row, and reading the columns twice costs far less.
 */
public final class PartitionTotals {
    /** Fewer rows cost less to sort than the join costs to plan. */
    private static final double FEWEST_ROWS = 5000;

    private static final double FEWEST_ROWS_PER_PARTITION = 4;
    private static final double MOST_ROWS_READ_PER_ROW = 10;

    /** Each join makes the plan a level deeper, and its stack was chosen by the depth of the statement. */
    private static final int MOST_WINDOWS = 8;

    private PartitionTotals() {}

    public static RelNode apply(RelNode tree, Estimator estimator) {
        if (!(tree instanceof Windowed)) {
            return Nodes.mapInputs(tree, input -> apply(input, estimator));
        }
        List<Windowed> windows = new ArrayList<>();
        RelNode source = tree;
        for (; source instanceof Windowed window; source = window.getInput()) {
            windows.add(0, window);
        }
        boolean joins = pays(windows, source, estimator);
        RelNode node = joins ? source : apply(source, estimator);
        for (Windowed window : windows) {
            node = joins ? withTotals(node, source, window) : over(node, window);
        }
        return node;
    }

    private static RelNode over(RelNode input, Windowed window) {
        return Nodes.mapInputs(window, old -> input);
    }

    /** If one of the windows must sort, the others may be able to use its order, so all of them stay. */
    private static boolean pays(List<Windowed> windows, RelNode source, Estimator estimator) {
        RelNode scan = source;
        while ((scan instanceof Project || scan instanceof Filter) && isCheap(scan)) {
            scan = scan.getInput(0);
        }
        return scan instanceof ColumnScan
                && windows.size() <= MOST_WINDOWS
                && Effects.isDeterministic(source)
                && estimator.rows(source) >= Math.max(FEWEST_ROWS, estimator.rows(scan) / MOST_ROWS_READ_PER_ROW)
                && windows.stream()
                        .allMatch(window -> window.calls().stream().allMatch(call -> isTotal(call, window))
                                && estimator.of(source).groups(window.partition()) * FEWEST_ROWS_PER_PARTITION
                                        <= estimator.rows(source));
    }

    /** The functions that take long read text or JSON, and are among those that may fail. */
    private static boolean isCheap(RelNode node) {
        return Nodes.terms(node).stream()
                .allMatch(term -> Effects.isHarmless(term)
                        || !Terms.any(
                                term,
                                part -> Terms.columnOf(part) >= 0
                                        && Types.sqlType(part.getType()).layout() == Layout.BYTES));
    }

    private static boolean isTotal(WindowCall call, Windowed window) {
        WindowCall.Frame frame = call.frame();
        boolean allArePeers = window.order().isEmpty() && frame.unit() != WindowCall.Unit.ROWS;
        return call.function() instanceof AggregateFunction
                && !call.function().has(FunctionProperty.COLLECTS)
                && frame.exclusion() == WindowCall.Exclusion.NO_OTHERS
                && frame.start().side() == WindowCall.Side.UNBOUNDED_PRECEDING
                && (frame.end().side() == WindowCall.Side.UNBOUNDED_FOLLOWING
                        || (frame.end().side() == WindowCall.Side.CURRENT_ROW && allArePeers));
    }

    /** The input, whose first columns are those of the source, with the window's columns. */
    private static RelNode withTotals(RelNode input, RelNode source, Windowed window) {
        int keys = window.partition().size();
        int width = Nodes.width(input);
        List<RexNode> terms = new ArrayList<>(Lists.map(window.partition(), key -> Terms.column(source, key)));
        List<org.apache.calcite.rel.core.AggregateCall> calls =
                Lists.map(window.calls(), call -> CalciteAggregate.toCalcite(aggregateOf(call, source, terms), null));
        RelNode groups = Nodes.aggregate(Nodes.project(source, terms), keys, calls);
        RelNode joined = KindedJoin.onSameValues(input, window.partition(), groups);
        return Nodes.select(joined, Lists.concat(Util.range(width), Util.range(width + keys, Nodes.width(joined))));
    }

    /** Adds what the call reads to the terms. */
    private static AggregateCall aggregateOf(WindowCall call, RelNode source, List<RexNode> terms) {
        List<RexNode> arguments = Lists.map(call.arguments(), column -> Terms.column(source, column));
        int first = terms.size();
        terms.addAll(arguments);
        boolean filtered = call.filter() != AggregateCall.NO_FILTER;
        if (filtered) {
            // Calcite insists on a filter that cannot be NULL.
            terms.add(Terms.call(
                    SqlStdOperatorTable.IS_NOT_DISTINCT_FROM, Terms.column(source, call.filter()), Terms.TRUE));
        }
        return new AggregateCall(
                (AggregateFunction) call.function(),
                Lists.map(arguments, argument -> Types.sqlType(argument.getType())),
                Util.range(first, first + arguments.size()),
                false,
                filtered ? terms.size() - 1 : AggregateCall.NO_FILTER,
                List.of(),
                call.type());
    }
}
