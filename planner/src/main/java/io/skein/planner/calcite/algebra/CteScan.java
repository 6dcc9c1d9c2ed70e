package io.skein.planner.calcite.algebra;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.type.RelDataType;

/** Reads all columns of the {@link With} or the {@link RecursiveUnion} above that has the same number. */
public final class CteScan extends LeafNode {
    private final int cte;
    private final String name;

    public CteScan(RelOptCluster cluster, RelDataType rowType, int cte, String name) {
        super(cluster);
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
}
