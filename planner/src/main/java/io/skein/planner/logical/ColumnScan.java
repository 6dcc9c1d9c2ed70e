package io.skein.planner.logical;

import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.planner.calcite.algebra.Scan;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.util.ImmutableBitSet;

/** Reads some columns of a table. */
public final class ColumnScan extends AbstractRelNode {
    private final Scan whole;
    private final ImmutableBitSet kept;

    /** @param kept columns of the whole scan */
    public ColumnScan(Scan whole, ImmutableBitSet kept) {
        super(whole.getCluster(), whole.getTraitSet());
        this.whole = whole;
        this.kept = kept;
    }

    public TableDefinition table() {
        return whole.definition();
    }

    public String alias() {
        return whole.alias();
    }

    /** In the table, of each column: a position or {@link TableRead#ROW_ID}. */
    public List<Integer> positions() {
        return kept.asList().stream().map(whole::position).toList();
    }

    /** The column that has this id in the table, or -1. */
    public int columnOf(int columnId) {
        return kept.indexOf(table().positionOf(columnId));
    }

    /** The columns by whose value rows are found without reading all: the first of each index, and of a partition key. */
    public Set<Integer> searchableColumns() {
        PartitionKey key = table().partitionKey();
        return Stream.concat(
                        table().validIndexes().stream()
                                .map(index -> index.keys().get(0).column()),
                        key == null ? Stream.empty() : Stream.of(key.columns().get(0)))
                .map(this::columnOf)
                .filter(column -> column >= 0)
                .collect(Collectors.toSet());
    }

    public ColumnScan narrowed(ImmutableBitSet columns) {
        return new ColumnScan(
                whole,
                ImmutableBitSet.of(columns.asList().stream().map(kept::nth).toList()));
    }

    @Override
    protected RelDataType deriveRowType() {
        List<RelDataType> types = Nodes.types(whole);
        return Nodes.row(kept.asList().stream().map(types::get).toList());
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer).item("table", alias()).item("columns", kept);
    }
}
