package io.skein.planner.logical.joinorder;

import io.skein.core.plan.JoinKind;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** An order in which to join some vertices. */
sealed interface JoinTree {
    ImmutableBitSet vertices();

    double rows();

    double cost();

    /** @param columns receives the graph's number of each column of the node */
    RelNode node(List<Integer> columns);

    /** The joins, yielding the columns of the graph's original tree. */
    default RelNode build(JoinGraph graph) {
        List<Integer> columns = new ArrayList<>();
        RelNode node = node(columns);
        return Nodes.project(node, over(columns, graph.output()));
    }

    private static List<RexNode> over(List<Integer> columns, List<RexNode> terms) {
        return terms.stream()
                .map(term -> Terms.renumber(term, columns::indexOf))
                .toList();
    }

    /** One input. */
    record Leaf(Vertex vertex, ImmutableBitSet vertices, double rows) implements JoinTree {
        @Override
        public double cost() {
            return 0;
        }

        @Override
        public RelNode node(List<Integer> columns) {
            columns.addAll(vertex.columns().asList());
            return vertex.node();
        }
    }

    /** @param filters on the rows that the join yields, as opposed to its condition */
    record Pair(
            JoinTree left,
            JoinTree right,
            JoinKind kind,
            List<RexNode> conjuncts,
            List<RexNode> filters,
            ImmutableBitSet vertices,
            double rows,
            double cost)
            implements JoinTree {
        @Override
        public RelNode node(List<Integer> columns) {
            List<Integer> both = new ArrayList<>();
            RelNode leftNode = left.node(both);
            RelNode rightNode = right.node(both);
            KindedJoin join = KindedJoin.of(leftNode, rightNode, kind, over(both, conjuncts));
            columns.addAll(both.subList(0, Nodes.width(join)));
            return Nodes.filter(join, over(both, filters));
        }
    }
}
