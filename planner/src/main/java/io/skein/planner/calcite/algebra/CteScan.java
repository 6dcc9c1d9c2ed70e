package io.skein.planner.calcite.algebra;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.util.ImmutableBitSet;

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

    /** A scan of the same CTE, once that has only these columns. */
    public CteScan narrowed(ImmutableBitSet columns) {
        RelDataType narrow = Types.FACTORY.createStructType(
                columns.asList().stream().map(getRowType().getFieldList()::get).toList());
        return new CteScan(getCluster(), narrow, cte, name);
    }
}
