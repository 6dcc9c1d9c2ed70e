package io.skein.planner.calcite.algebra;

import io.skein.core.expr.Expr;
import java.util.List;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.type.RelDataType;

/** {@code VALUES} whose expressions read no column and hold no subquery. Calcite never looks at them. */
public final class ConstantRows extends LeafNode {
    private final List<List<Expr>> rows;

    public ConstantRows(RelOptCluster cluster, RelDataType rowType, List<List<Expr>> rows) {
        super(cluster);
        this.rowType = rowType;
        this.rows = rows;
    }

    public List<List<Expr>> rows() {
        return rows;
    }
}
