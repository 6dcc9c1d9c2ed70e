package io.skein.planner.calcite.algebra;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.TableRead;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.util.ImmutableBitSet;

/** Reads some columns of a table. */
public final class ColumnScan extends LeafNode {
    private final TableDefinition table;
    private final String alias;
    private final ImmutableBitSet kept;

    /** @param kept positions in the table, where the one after its last column stands for the row's id */
    public ColumnScan(RelOptCluster cluster, TableDefinition table, String alias, ImmutableBitSet kept) {
        super(cluster);
        this.table = table;
        this.alias = alias;
        this.kept = kept;
    }

    public TableDefinition table() {
        return table;
    }

    public String alias() {
        return alias;
    }

    /** In the table, of each column: a position or {@link TableRead#ROW_ID}. */
    public List<Integer> positions() {
        return kept.asList().stream()
                .map(position -> position < table.columns().size() ? position : TableRead.ROW_ID)
                .toList();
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
                getCluster(),
                table,
                alias,
                ImmutableBitSet.of(columns.asList().stream().map(kept::nth).toList()));
    }

    @Override
    protected RelDataType deriveRowType() {
        RelDataTypeFactory.Builder row = Types.FACTORY.builder();
        for (int position : positions()) {
            ColumnDefinition column =
                    position == TableRead.ROW_ID ? null : table.columns().get(position);
            row.add(
                    RexInputRef.createName(row.getFieldCount()),
                    column == null ? Types.of(BuiltinTypes.BIGINT, false) : Types.of(column.type(), !column.notNull()));
        }
        return row.build();
    }
}
