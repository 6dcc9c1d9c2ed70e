package io.skein.planner.logical.joinorder;

import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Reorders every group of neighbouring joins in a tree. */
public final class JoinOrdering {
    private final Estimator estimator;

    public JoinOrdering(Estimator estimator) {
        this.estimator = estimator;
    }

    public RelNode reorder(RelNode node) {
        return reorder(node, ImmutableBitSet.range(Nodes.width(node)));
    }

    /** @param wanted the columns that the node above reads, as far as that is known */
    private RelNode reorder(RelNode node, ImmutableBitSet wanted) {
        if (node instanceof Project project) {
            return Nodes.mapInputs(node, input -> reorder(input, Terms.columns(project.getProjects())));
        }
        if (!JoinGraph.absorbs(node)) {
            return Nodes.mapInputs(node, this::reorder);
        }
        JoinGraph graph = new JoinGraph(node);
        Inference.addFilters(graph);
        graph.vertices().forEach(vertex -> vertex.prepare(this::reorder));
        List<RexNode> yielded =
                wanted.asList().stream().map(graph.output()::get).toList();
        JoinTree tree = new JoinOrderSearch(graph, new JoinPairing(graph, Terms.columns(yielded), estimator), estimator)
                .cheapest();
        return tree.build(graph);
    }
}
