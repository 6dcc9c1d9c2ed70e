package io.skein.planner.calcite.algebra;

import io.skein.core.expr.Expr;
import java.util.List;
import org.apache.calcite.plan.Convention;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rel.type.RelDataType;

/** {@code VALUES} whose expressions read no column and hold no subquery. Calcite never looks at them. */
public final class ConstantRows extends AbstractRelNode {
    private final List<List<Expr>> rows;

    public ConstantRows(RelOptCluster cluster, RelDataType rowType, List<List<Expr>> rows) {
        super(cluster, cluster.traitSetOf(Convention.NONE));
        this.rowType = rowType;
        this.rows = rows;
    }

    public List<List<Expr>> rows() {
        return rows;
    }

    @Override
    public double estimateRowCount(RelMetadataQuery metadata) {
        return rows.size();
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer).item("node", getId()).item("rows", rows.size());
    }
}
