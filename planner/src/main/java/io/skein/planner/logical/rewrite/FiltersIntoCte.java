package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Keeps a shared CTE from computing rows that none of its readers wants. If every reader tests a column, the CTE's query
 * gets the OR of those tests. There is one OR for each column, so that each can move down as far as its column goes.
 */
public final class FiltersIntoCte {
    private final int statementParameters;
    private final UnaryOperator<RelNode> pushDown;

    /** @param pushDown simplifies the filter on top of a query and moves it down */
    public FiltersIntoCte(int statementParameters, UnaryOperator<RelNode> pushDown) {
        this.statementParameters = statementParameters;
        this.pushDown = pushDown;
    }

    /** Inner CTEs come first, since their queries may read the outer ones. */
    public RelNode apply(RelNode tree) {
        RelNode node = Nodes.mapInputs(tree, this::apply);
        if (!(node instanceof With with) || with.isFenced()) {
            return node;
        }
        List<List<RexNode>> readers = conjunctsOfReaders(with.getLeft(), with).toList();
        List<RexNode> implied = IntStream.range(0, Nodes.width(with.getRight()))
                .mapToObj(column -> impliedFor(column, readers))
                .filter(condition -> !condition.equals(Terms.TRUE))
                .toList();
        if (implied.isEmpty()) {
            return with;
        }
        return with.over(withNewScans(with.getLeft(), with), pushDown.apply(Nodes.filter(with.getRight(), implied)));
    }

    private static Stream<List<RexNode>> conjunctsOfReaders(RelNode node, With with) {
        if (node instanceof Filter filter && with.isReadBy(filter.getInput())) {
            return Stream.of(Terms.conjuncts(filter.getCondition()));
        }
        return with.isReadBy(node)
                ? Stream.of(List.of())
                : node.getInputs().stream().flatMap(input -> conjunctsOfReaders(input, with));
    }

    private RexNode impliedFor(int column, List<List<RexNode>> readers) {
        ImmutableBitSet alone = ImmutableBitSet.of(column);
        List<RexNode> tests = readers.stream()
                .map(conjuncts -> Terms.and(conjuncts.stream()
                        .filter(conjunct -> Terms.columns(conjunct).equals(alone) && isMovable(conjunct))
                        .toList()))
                .distinct()
                .toList();
        return tests.isEmpty() || tests.contains(Terms.TRUE) ? Terms.TRUE : Terms.or(tests);
    }

    /** A parameter that the plan itself sets may have no value yet when the CTE runs. */
    private boolean isMovable(RexNode conjunct) {
        return Effects.isHarmless(conjunct)
                && Effects.isDeterministic(conjunct)
                && !Terms.any(
                        conjunct,
                        part -> part instanceof RexDynamicParam parameter
                                && parameter.getIndex() >= statementParameters);
    }

    /** Each node is estimated only once, so the scans of the smaller CTE have to be new nodes. */
    private static RelNode withNewScans(RelNode node, With with) {
        return with.isReadBy(node)
                ? ((CteScan) node).narrowed(ImmutableBitSet.range(Nodes.width(node)))
                : Nodes.mapInputs(node, input -> withNewScans(input, with));
    }
}
