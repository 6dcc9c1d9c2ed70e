package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import io.skein.planner.logical.rewrite.TwoStepCall.Partial;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexNode;

/**
 * An aggregate that mixes plain calls with calls on the DISTINCT values of one column first groups by that column too,
 * and computes the plain calls in two steps. Its input is then read once, and both steps can be split among workers. An
 * input that is cheap to read twice is left to {@link SeparateDistinctCallsRule}, whose groups are narrower.
 */
final class GroupByDistinctColumnRule extends Rule {
    GroupByDistinctColumnRule() {
        super(node(Aggregate.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        return !SeparateDistinctCallsRule.isCheapScan(aggregate.getInput()) && serves(aggregate);
    }

    static boolean serves(Aggregate aggregate) {
        List<AggregateCall> calls = aggregate.getAggCallList();
        List<AggregateCall> distinct = distinctCalls(aggregate);
        return !distinct.isEmpty()
                && distinct.size() < calls.size()
                && distinct.stream()
                        .allMatch(each -> SplitDistinctAggregateRule.isSplittable(each)
                                && each.getArgList().equals(distinct.get(0).getArgList()))
                && calls.stream().allMatch(each -> TwoStepCall.serves(each.withDistinct(false)));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        int keys = aggregate.getGroupCount();
        List<RexNode> columns = Nodes.columns(aggregate.getInput());
        List<Partial> partials = aggregate.getAggCallList().stream()
                .filter(each -> !each.isDistinct())
                .flatMap(each -> TwoStepCall.of(each, columns).partials().stream())
                .distinct()
                .toList();
        RexNode value = columns.get(distinctCalls(aggregate).get(0).getArgList().get(0));
        RelNode parts = Partial.aggregate(aggregate.getInput(), Lists.plus(columns.subList(0, keys), value), partials);

        List<RexNode> partColumns = Nodes.columns(parts);
        List<List<Partial>> combining = Lists.map(
                aggregate.getAggCallList(),
                each -> each.isDistinct()
                        ? List.of(new Partial(each.getAggregation().getName(), partColumns.get(keys)))
                        : TwoStepCall.of(each, columns)
                                .combining(
                                        Terms.TRUE, partial -> partColumns.get(keys + 1 + partials.indexOf(partial))));
        RelNode totals = Partial.aggregate(
                parts,
                partColumns.subList(0, keys),
                combining.stream().flatMap(List::stream).toList());

        List<RexNode> totalColumns = Nodes.columns(totals);
        List<RexNode> results = new ArrayList<>(totalColumns.subList(0, keys));
        int next = keys;
        for (int i = 0; i < combining.size(); i++) {
            AggregateCall each = aggregate.getAggCallList().get(i);
            List<RexNode> own =
                    totalColumns.subList(next, next + combining.get(i).size());
            results.add(
                    each.isDistinct()
                            ? own.get(0)
                            : TwoStepCall.of(each, columns).result(own));
            next += own.size();
        }
        call.transformTo(Nodes.project(totals, results));
    }

    private static List<AggregateCall> distinctCalls(Aggregate aggregate) {
        return aggregate.getAggCallList().stream()
                .filter(AggregateCall::isDistinct)
                .toList();
    }
}
