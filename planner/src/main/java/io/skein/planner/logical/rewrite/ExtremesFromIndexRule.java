package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.AllowedValues;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** {@code min} and {@code max} of a table's indexed columns read only the row at that end of each index, or of a range of it. */
final class ExtremesFromIndexRule extends Rule {
    ExtremesFromIndexRule() {
        super(node(Aggregate.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<Aggregate>rel(0).getGroupCount() == 0;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        RelNode input = aggregate.getInput();
        List<RexNode> bounds = input instanceof Filter filter ? Terms.conjuncts(filter.getCondition()) : List.of();
        if (!((input instanceof Filter ? input.getInput(0) : input) instanceof ColumnScan scan)) {
            return;
        }
        List<RelNode> ends = new ArrayList<>();
        for (AggregateCall each : aggregate.getAggCallList()) {
            SortKey order = indexOrderFor(each, scan);
            if (order == null || !bounds.stream().allMatch(bound -> isBoundOn(order.column(), bound))) {
                return;
            }
            RexNode present = Terms.call(SqlStdOperatorTable.IS_NOT_NULL, Terms.column(scan, order.column()));
            ends.add(Nodes.first(
                    Nodes.filter(scan, Lists.plus(bounds, present)), SortKeyCollations.toCollation(List.of(order))));
        }
        RelNode rows = ends.size() == 1 ? ends.get(0) : LogicalUnion.create(ends, true);
        call.transformTo(Nodes.aggregate(rows, 0, aggregate.getAggCallList()));
    }

    private static boolean isBoundOn(int column, RexNode condition) {
        AllowedValues bound = AllowedValues.boundOf(Scalars.toExpr(condition));
        return bound != null && bound.column() == column;
    }

    /** An order that an index can give, and in which the call's result is the first value. */
    private static @Nullable SortKey indexOrderFor(AggregateCall call, ColumnScan scan) {
        AggregateFunction function = CalciteAggregate.functionOf(call);
        boolean descending = function.has(FunctionProperty.MAXIMUM);
        if (call.hasFilter() || !(descending || function.has(FunctionProperty.MINIMUM))) {
            return null;
        }
        int column = call.getArgList().get(0);
        return scan.table().validIndexes().stream()
                .map(index -> index.keys().get(0))
                .filter(key -> scan.columnOf(key.column()) == column)
                .map(key -> new SortKey(column, descending, key.nullsFirst() == (key.descending() == descending)))
                .findFirst()
                .orElse(null);
    }
}
