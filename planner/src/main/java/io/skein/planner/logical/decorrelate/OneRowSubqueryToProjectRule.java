package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.JoinKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * A subquery over exactly one row, that of an aggregate without keys or of no FROM at all, becomes expressions over the
 * outer row. The aggregate is computed for all outer rows at once and left joined; where no group matches, a count is 0.
 */
final class OneRowSubqueryToProjectRule extends DecorrelationRule {
    OneRowSubqueryToProjectRule(Estimator estimator) {
        super(estimator);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        OuterRow outer = new OuterRow(join);
        Lifted top = Lifted.top(join.getRight());
        RelNode extended = extend(outer, top);
        if (extended == null) {
            return;
        }
        List<RexNode> leftColumns = Nodes.columns(join.getLeft());
        List<RexNode> values = outer.joined(top.values());
        List<RexNode> both = Lists.concat(leftColumns, values);
        RexNode matches =
                Terms.and(Lists.concat(outer.joined(top.conditions()), Terms.substitute(join.conjuncts(), both)));
        call.transformTo(
                switch (join.kind()) {
                    case INNER -> Nodes.project(Nodes.filter(extended, List.of(matches)), both);
                    case SEMI -> Nodes.project(Nodes.filter(extended, List.of(matches)), leftColumns);
                    case ANTI -> Nodes.project(Nodes.filter(extended, List.of(Terms.isNotTrue(matches))), leftColumns);
                    case MARK ->
                        Nodes.project(
                                extended,
                                Lists.plus(
                                        leftColumns,
                                        Terms.choose(matches, Terms.substitute(join.test(), both), Terms.FALSE)));
                    case LEFT, SINGLE ->
                        Nodes.project(
                                extended,
                                Lists.concat(leftColumns, Lists.map(values, value -> Terms.onlyIf(matches, value))));
                    case RIGHT, FULL, RIGHT_SEMI, RIGHT_ANTI ->
                        throw new IllegalStateException("not a dependent join: " + join.kind());
                });
    }

    /** Each outer row, followed by the one row at the bottom of the subquery; null if there is not exactly one. */
    private @Nullable RelNode extend(OuterRow outer, Lifted top) {
        if (top.input() instanceof ConstantRows values && values.rows().equals(List.of(List.of()))) {
            return outer.rows();
        }
        if (!(top.input() instanceof Aggregate aggregate) || aggregate.getGroupCount() > 0) {
            return null;
        }
        List<RexNode> guards = guardsOf(top);
        Lifted groups = new Lifter(outer, guards, estimator).aggregate(aggregate);
        if (groups == null || !shouldJoinOn(groups.conditions(), guards, outer)) {
            return null;
        }
        RelNode joined = KindedJoin.of(outer.rows(), groups.input(), JoinKind.LEFT, outer.joined(groups.conditions()));
        List<RexNode> results = outer.joined(groups.values());
        List<RexNode> terms = new ArrayList<>(Nodes.columns(outer.rows()));
        for (int i = 0; i < results.size(); i++) {
            AggregateCall call = aggregate.getAggCallList().get(i);
            boolean counts = CalciteAggregate.functionOf(call).has(FunctionProperty.COUNTS);
            terms.add(counts ? zeroIfNull(results.get(i)) : results.get(i));
        }
        return Nodes.project(joined, terms);
    }

    private static RexNode zeroIfNull(RexNode count) {
        return Terms.of(new Expr.Coalesce(
                List.of(Scalars.toExpr(count), new Expr.Constant(0L, BuiltinTypes.BIGINT)), BuiltinTypes.BIGINT));
    }
}
