package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.logical.Builtins;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** A subquery's {@code ORDER BY ... LIMIT}, as a window that applies it for all outer rows at once. */
final class GroupLimit {
    private final Lifted input;
    private final Correlation correlation;
    private final List<RexNode> keys;

    /** Over the keys and then the input's values. */
    private final List<SortKey> order;

    private final long offset;
    private final long count;

    private GroupLimit(Lifted input, OuterRow outer, List<SortKey> order, long offset, long count) {
        this.input = input;
        this.correlation = Correlation.of(input.conditions(), outer);
        this.keys = correlation.keys();
        this.order = SortKey.renumber(order, column -> keys.size() + column);
        this.offset = offset;
        this.count = count;
    }

    /** Null unless the bounds are constants, and the outer row only chooses a group or a place in its order. */
    static @Nullable GroupLimit of(Limit limit, Lifted input, OuterRow outer) {
        List<SortKey> order = SortKeyCollations.toKeys(limit.collation());
        long offset = limit.offset().equals(Terms.NO_BIGINT) ? 0 : valueOf(limit.offset());
        long count = valueOf(limit.count());
        if (limit.withTies() || offset < 0 || count <= 0) {
            return null;
        }
        GroupLimit candidate = new GroupLimit(input, outer, order, offset, count);
        return (candidate.correlation.others().isEmpty() || (candidate.isOrdered() && candidate.isAsOf()))
                        && input.values().stream().noneMatch(outer::isReadBy)
                ? candidate
                : null;
    }

    /** For {@code max(day) WHERE day <= x}, which is the first such day in descending order, and likewise for min. */
    static @Nullable GroupLimit ofExtreme(Aggregate aggregate, Lifted input, OuterRow outer) {
        if (aggregate.getGroupCount() > 0 || aggregate.getAggCallList().size() != 1) {
            return null;
        }
        AggregateCall call = aggregate.getAggCallList().get(0);
        AggregateFunction function = CalciteAggregate.functionOf(call);
        boolean descending = function.has(FunctionProperty.MAXIMUM);
        if (call.hasFilter() || !(descending || function.has(FunctionProperty.MINIMUM))) {
            return null;
        }
        RexNode value = input.values().get(call.getArgList().get(0));
        Lifted values = new Lifted(input.input(), input.conditions(), List.of(value));
        GroupLimit candidate = new GroupLimit(values, outer, List.of(new SortKey(0, descending, false)), 0, 1);
        SqlType result = Types.sqlType(call.getType()).withoutModifiers();
        return candidate.isAsOf()
                        && Types.sqlType(value.getType()).withoutModifiers().equals(result)
                ? candidate
                : null;
    }

    boolean isOrdered() {
        return !order.isEmpty();
    }

    Lifted input() {
        return input;
    }

    Correlation correlation() {
        return correlation;
    }

    /** The subquery over these rows, which stand for the input's. */
    Lifted over(RelNode rows) {
        RelNode operands = Nodes.project(Nodes.filter(rows, correlation.local()), Lists.concat(keys, input.values()));
        List<RexNode> values = Nodes.columns(operands).subList(keys.size(), Nodes.width(operands));
        return correlation.others().isEmpty() ? numbered(operands, values) : asOf(operands, values);
    }

    private Lifted numbered(RelNode operands, List<RexNode> values) {
        RelNode window = Builtins.numbered(operands, Util.range(keys.size()), order);
        RexNode number = Terms.column(window, Nodes.width(operands));
        List<RexNode> bounds = new ArrayList<>();
        bounds.add(compare(number, Comparison.LESS_OR_EQUAL, Terms.bigint(offset + count)));
        if (offset > 0) {
            bounds.add(compare(number, Comparison.GREATER, Terms.bigint(offset)));
        }
        return new Lifted(Nodes.filter(window, bounds), correlation.matchesOnKeys(), values);
    }

    /**
     * With {@code day <= x ORDER BY day DESC LIMIT n}, a row is chosen if it passes the test and the nth row after it by
     * day does not. So each row is the answer for an interval of x, which a join can search.
     */
    private Lifted asOf(RelNode operands, List<RexNode> values) {
        List<SortKey> reversed = new ArrayList<>();
        for (SortKey key : order) {
            // Rows without a day pass no test. They go last, where they look like the end of the group.
            reversed.add(new SortKey(key.column(), !key.descending(), !reversed.isEmpty() && !key.nullsFirst()));
        }
        int day = order.get(0).column();
        RelNode window = Builtins.withLead(operands, Util.range(keys.size()), reversed, day, count);
        RexNode later = Terms.column(window, Nodes.width(window) - 1);
        List<RexNode> conditions = new ArrayList<>(correlation.matchesOnKeys());
        for (OuterRow.Bound bound : bounds()) {
            conditions.add(compare(Terms.column(window, day), bound.comparison(), bound.outer()));
            if (isStart(bound)) {
                conditions.add(Terms.or(List.of(
                        Terms.call(SqlStdOperatorTable.IS_NULL, later),
                        compare(later, bound.comparison().negated(), bound.outer()))));
            }
        }
        return new Lifted(window, conditions, values);
    }

    /** Whether the other conditions all bound the first sort key, and one of them says where the order starts. */
    private boolean isAsOf() {
        RexNode first = input.values().get(order.get(0).column() - keys.size());
        List<OuterRow.Bound> bounds = bounds();
        return offset == 0
                && bounds.size() == correlation.others().size()
                && bounds.stream().allMatch(bound -> bound.inner().equals(first))
                && bounds.stream().filter(this::isStart).count() == 1
                && Effects.isHarmless(correlation.local())
                && Effects.isHarmless(input.values());
    }

    private List<OuterRow.Bound> bounds() {
        return correlation.others().stream()
                .flatMap(condition -> correlation.outer().bound(condition).stream())
                .toList();
    }

    private boolean isStart(OuterRow.Bound bound) {
        return bound.comparison().holds(-1) == order.get(0).descending();
    }

    private static RexNode compare(RexNode left, Comparison comparison, RexNode right) {
        return Terms.call(Scalars.operator(comparison), left, right);
    }

    /** A constant that fits an int, or else -1. */
    private static long valueOf(RexNode bound) {
        return Scalars.toExpr(bound) instanceof Expr.Constant constant
                        && constant.value() instanceof Long value
                        && value <= Integer.MAX_VALUE
                ? value
                : -1;
    }
}
