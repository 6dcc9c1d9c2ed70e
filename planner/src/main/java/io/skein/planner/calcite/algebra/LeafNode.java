package io.skein.planner.calcite.algebra;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;

/** A logical node without inputs. */
abstract class LeafNode extends AbstractRelNode {
    LeafNode(RelOptCluster cluster) {
        super(cluster, cluster.traitSet());
    }

    /**
     * Calcite takes two subqueries for equal if their nodes describe themselves alike, and ours describe nothing. Each
     * leaf therefore gives its identity, which keeps any two trees apart.
     */
    @Override
    public final RelWriter explainTerms(RelWriter writer) {
        return writer.item("node", getId());
    }
}
