package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Builtins;
import io.skein.planner.logical.Nodes;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;

/**
 * An aggregate whose calls all take the DISTINCT values of one column first groups by that column too. Both steps are
 * then plain, and can be split among workers.
 */
final class SplitDistinctAggregateRule extends Rule {
    /** Their results do not depend on the order in which the values arrive. */
    private static final Set<String> ORDERLESS = Set.of("count", "sum", "avg", "min", "max");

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

    static boolean isSplittable(AggregateCall call) {
        return call.isDistinct()
                && !call.hasFilter()
                && ORDERLESS.contains(Builtins.functionOf(call).signature().name());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        int keys = aggregate.getGroupCount();
        RelNode values = Nodes.aggregate(aggregate.getInput(), keys + 1, List.of());
        List<AggregateCall> calls = aggregate.getAggCallList().stream()
                .map(each -> each.withDistinct(false).withCollation(RelCollations.EMPTY))
                .toList();
        call.transformTo(Nodes.aggregate(values, keys, calls));
    }
}
