package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.vector.Layout;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * An aggregate over a plain scan, whose calls take the DISTINCT values of different columns or mix them with others,
 * becomes a join of one aggregate for each. Reading columns again is cheap, and each part can be split among workers.
 */
final class SeparateDistinctCallsRule extends Rule {
    /** Stands for the calls that stay together. */
    private static final int OTHERS = -1;

    /** Each part makes the plan a level deeper, and its stack was chosen by the depth of the statement. */
    private static final int MOST_PARTS = 16;

    SeparateDistinctCallsRule() {
        super(node(Aggregate.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        int parts = partsOf(aggregate).size();
        return parts > 1
                && parts <= MOST_PARTS
                && isPlainScan(aggregate.getInput())
                && (isCheapScan(aggregate.getInput()) || !GroupByDistinctColumnRule.serves(aggregate))
                && Effects.isDeterministic(aggregate.getInput());
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Aggregate aggregate = call.rel(0);
        int keys = aggregate.getGroupCount();
        Map<AggregateCall, Integer> positions = new HashMap<>();
        RelNode joined = null;
        for (Map.Entry<Integer, List<AggregateCall>> part : partsOf(aggregate).entrySet()) {
            int first = joined == null ? 0 : Nodes.width(joined);
            part.getValue()
                    .forEach(each ->
                            positions.put(each, first + keys + part.getValue().indexOf(each)));
            RelNode groups = aggregate(aggregate.getInput(), keys, part.getKey(), part.getValue());
            joined = joined == null
                    ? groups
                    : KindedJoin.onSameValues(joined, aggregate.getGroupSet().asList(), groups);
        }
        List<Integer> results =
                aggregate.getAggCallList().stream().map(positions::get).toList();
        call.transformTo(Nodes.select(
                Objects.requireNonNull(joined),
                Lists.concat(aggregate.getGroupSet().asList(), results)));
    }

    /** The calls by the column whose distinct values they take. */
    private static Map<Integer, List<AggregateCall>> partsOf(Aggregate aggregate) {
        return aggregate.getAggCallList().stream()
                .collect(Collectors.groupingBy(
                        each -> SplitDistinctAggregateRule.isSplittable(each)
                                ? each.getArgList().get(0)
                                : OTHERS,
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    /** Whether a node is a plain scan that calls no function on strings, which would cost more than the reading. */
    static boolean isCheapScan(RelNode node) {
        if (node instanceof Project || node instanceof Filter) {
            List<RexNode> terms =
                    node instanceof Project project ? project.getProjects() : List.of(((Filter) node).getCondition());
            return terms.stream().map(Scalars::toExpr).noneMatch(SeparateDistinctCallsRule::worksOnStrings)
                    && isCheapScan(node.getInput(0));
        }
        return node instanceof ColumnScan;
    }

    private static boolean worksOnStrings(Expr expr) {
        return expr.operands().stream()
                .anyMatch(
                        operand -> (expr instanceof Expr.Call && operand.type().layout() == Layout.BYTES)
                                || worksOnStrings(operand));
    }

    private static boolean isPlainScan(RelNode node) {
        return node instanceof ColumnScan
                || ((node instanceof Project || node instanceof Filter) && isPlainScan(node.getInput(0)));
    }

    private static RelNode aggregate(RelNode input, int keys, int column, List<AggregateCall> calls) {
        if (column == OTHERS) {
            return Nodes.aggregate(input, keys, calls);
        }
        RelNode narrow =
                Nodes.select(input, Lists.plus(ImmutableBitSet.range(keys).asList(), column));
        return Nodes.aggregate(
                narrow,
                keys,
                calls.stream().map(each -> each.withArgList(List.of(keys))).toList());
    }
}
