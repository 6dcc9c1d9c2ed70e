package io.skein.core.catalog;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A table with all its partitions, and theirs. The tables of one tree have the same columns by name, in any order. */
public final class PartitionTree {
    private final TableDefinition table;
    private final long tableId;
    private final List<String> key;
    private final Partitions partitions;

    PartitionTree(TableDefinition table, Partitions partitions) {
        PartitionKey partitionKey = table.partitionKey();
        this.table = table;
        this.tableId = table.id();
        this.key = partitionKey == null
                ? List.of()
                : partitionKey.columns().stream()
                        .map(id -> table.columns().get(table.positionOf(id)).name())
                        .toList();
        this.partitions = partitions;
    }

    public TableDefinition table() {
        return table;
    }

    /** The table's id, kept here so that finding a leaf's storage need not wait for a cache miss on its definition. */
    public long tableId() {
        return tableId;
    }

    /** The names of the columns that the table is partitioned by. */
    public List<String> key() {
        return key;
    }

    public PartitionKey.Strategy strategy() {
        return Objects.requireNonNull(table.partitionKey()).strategy();
    }

    public Partitions partitions() {
        return partitions;
    }

    /** Of a table that is a partition. */
    public PartitionBound bound() {
        return Objects.requireNonNull(table.partitionOf()).bound();
    }

    /** Whether the table holds rows itself. */
    public boolean isLeaf() {
        return key.isEmpty();
    }

    public int leafCount() {
        return isLeaf() ? 1 : partitions.summary().leaves();
    }

    /** The positions in this table of the columns that any level is partitioned by. */
    public BitSet keyPositions() {
        BitSet positions = new BitSet();
        key.forEach(name -> positions.set(table.positionOf(name)));
        partitions
                .summary()
                .keysBelow()
                .keySet()
                .forEach(names -> names.forEach(name -> positions.set(table.positionOf(name))));
        return positions;
    }

    /** The position in the table of a column of its own key. */
    public int keyPosition(int column) {
        return table().positionOf(key().get(column));
    }

    /** Whether the leaves, but for those of the default partition, follow each other in the order of the key. */
    public boolean isOrdered() {
        PartitionSummary summary = partitions.summary();
        return summary.unordered() == 0 && summary.keysBelow().keySet().stream().allMatch(key::equals);
    }

    /** The table and all below it, each before its partitions. */
    public List<TableDefinition> tables() {
        List<TableDefinition> tables = new ArrayList<>(List.of(table));
        partitions.all().forEach(partition -> tables.addAll(partition.tables()));
        return tables;
    }
}
