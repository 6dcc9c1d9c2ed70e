package io.skein.planner.logical.rewrite;

import io.skein.core.function.FunctionProperty;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Nodes;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;

/**
 * An aggregate whose calls all take the DISTINCT values of one column first groups by that column too. Both steps are
 * then plain, and can be split among workers.
 */
final class SplitDistinctAggregateRule extends Rule {
    SplitDistinctAggregateRule() {
        super(node(Aggregate.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        List<AggregateCall> calls = aggregate.getAggCallList();
        return !calls.isEmpty()
                && calls.stream()
                        .allMatch(each ->
                                isSplittable(each) && each.getArgList().equals(List.of(aggregate.getGroupCount())));
    }

    /** The first step yields the values in any order, so the call's result must not depend on their order. */
    static boolean isSplittable(AggregateCall call) {
        return call.isDistinct()
                && !call.hasFilter()
                && call.getArgList().size() == 1
                && call.getCollation().getKeys().isEmpty()
                && !CalciteAggregate.functionOf(call).has(FunctionProperty.COLLECTS);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        int keys = aggregate.getGroupCount();
        RelNode values = Nodes.aggregate(aggregate.getInput(), keys + 1, List.of());
        List<AggregateCall> calls = aggregate.getAggCallList().stream()
                .map(each -> each.withDistinct(false))
                .toList();
        call.transformTo(Nodes.aggregate(values, keys, calls));
    }
}
