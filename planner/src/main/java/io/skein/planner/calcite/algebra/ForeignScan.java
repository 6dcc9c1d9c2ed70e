package io.skein.planner.calcite.algebra;

import io.skein.core.plan.ExternalSource;
import io.skein.core.source.ExternalTable;
import java.util.List;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.util.ImmutableBitSet;

/** Reads some columns of an external table. */
public final class ForeignScan extends LeafNode {
    private final ExternalSource source;
    private final ImmutableBitSet kept;

    /** @param kept positions in the table */
    public ForeignScan(RelOptCluster cluster, ExternalSource source, ImmutableBitSet kept) {
        super(cluster);
        this.source = source;
        this.kept = kept;
    }

    public ExternalSource source() {
        return source;
    }

    /** In the table, of each column. */
    public List<Integer> positions() {
        return kept.asList();
    }

    public ForeignScan narrowed(ImmutableBitSet columns) {
        return new ForeignScan(
                getCluster(),
                source,
                ImmutableBitSet.of(columns.asList().stream().map(kept::nth).toList()));
    }

    @Override
    protected RelDataType deriveRowType() {
        List<ExternalTable.Column> columns =
                positions().stream().map(source.table().columns()::get).toList();
        return Types.row(
                columns.stream().map(ExternalTable.Column::name).toList(),
                columns.stream().map(ExternalTable.Column::type).toList());
    }
}
