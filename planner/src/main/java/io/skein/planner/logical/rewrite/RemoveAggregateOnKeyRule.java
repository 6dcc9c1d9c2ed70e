package io.skein.planner.logical.rewrite;

import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.IdentifyingColumns;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** Grouping by columns that identify a row makes groups of one, so a projection does as well. */
final class RemoveAggregateOnKeyRule extends Rule {
    RemoveAggregateOnKeyRule() {
        super(node(Aggregate.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        return aggregate.getGroupCount() > 0
                && IdentifyingColumns.areUnique(aggregate.getInput(), aggregate.getGroupSet());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        List<RexNode> columns = Nodes.columns(aggregate.getInput());
        List<RexNode> terms = new ArrayList<>(columns.subList(0, aggregate.getGroupCount()));
        for (AggregateCall each : aggregate.getAggCallList()) {
            RexNode result = each.hasFilter() ? null : overOneRow(each, columns);
            if (result == null) {
                return;
            }
            terms.add(result);
        }
        call.transformTo(Nodes.project(aggregate.getInput(), terms));
    }

    private static @Nullable RexNode overOneRow(AggregateCall call, List<RexNode> columns) {
        AggregateFunction function = CalciteAggregate.functionOf(call);
        if (function.has(FunctionProperty.COUNTS)) {
            RexNode count = Terms.bigint(1);
            for (int argument : call.getArgList()) {
                count = Terms.choose(
                        Terms.call(SqlStdOperatorTable.IS_NULL, columns.get(argument)), Terms.bigint(0), count);
            }
            return count;
        }
        return function.has(FunctionProperty.FOLDS)
                ? widened(Scalars.toExpr(columns.get(call.getArgList().get(0))), Types.sqlType(call.getType()))
                : null;
    }

    /** Integers of all widths are held alike. A sum of floats starts from zero, which turns -0 into 0. */
    private static @Nullable RexNode widened(Expr value, SqlType type) {
        TypeKind kind = value.type().kind();
        boolean same = (value.type().isSameTypeAs(type) && type.layout() != Layout.DOUBLE)
                || (kind.isInteger() && type.kind().isInteger());
        return same ? Terms.of(Operands.relabel(value, type)) : null;
    }
}
