package io.skein.planner.calcite.algebra;

import org.apache.calcite.plan.Convention;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;

/** Reads all columns of the {@link With} or the {@link RecursiveUnion} above that has the same number. */
public final class CteScan extends AbstractRelNode {
    private final int cte;
    private final String name;

    public CteScan(RelOptCluster cluster, RelDataType rowType, int cte, String name) {
        super(cluster, cluster.traitSetOf(Convention.NONE));
        this.rowType = rowType;
        this.cte = cte;
        this.name = name;
    }

    public int cte() {
        return cte;
    }

    public String name() {
        return name;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer).item("cte", cte);
    }
}
