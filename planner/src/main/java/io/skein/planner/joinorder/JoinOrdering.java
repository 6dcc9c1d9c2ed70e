package io.skein.planner.joinorder;

import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Nodes;
import org.apache.calcite.rel.RelNode;

/** Reorders every group of neighbouring joins in a tree. */
public final class JoinOrdering {
    private final Estimator estimator;

    public JoinOrdering(Estimator estimator) {
        this.estimator = estimator;
    }

    public RelNode reorder(RelNode node) {
        if (!JoinGraph.absorbs(node)) {
            return Nodes.mapInputs(node, this::reorder);
        }
        JoinGraph graph = new JoinGraph(node);
        Inference.addFilters(graph);
        graph.vertices().forEach(vertex -> vertex.prepare(this::reorder));
        JoinTree tree = new JoinSearch(graph, estimator).cheapest();
        return tree.build(graph);
    }
}
