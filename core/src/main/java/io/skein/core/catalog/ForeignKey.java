package io.skein.core.catalog;

import java.util.List;

/** A FOREIGN KEY constraint. Both lists hold column ids, pair by pair. */
public record ForeignKey(
        String name,
        List<Integer> columns,
        long referencedTable,
        List<Integer> referencedColumns,
        Action onDelete,
        Action onUpdate) {
    /** What becomes of the rows that refer to a key which goes away. */
    public enum Action {
        NO_ACTION,
        RESTRICT,
        CASCADE,
        SET_NULL,
        SET_DEFAULT
    }

    /** This key of a parent as a partition has it. */
    public ForeignKey copyFor(TableDefinition partition, TableDefinition parent) {
        return new ForeignKey(
                name, partition.columnsLike(columns, parent), referencedTable, referencedColumns, onDelete, onUpdate);
    }

    /** Whether another is the same but for its name. */
    public boolean isAlike(ForeignKey other) {
        return equals(new ForeignKey(
                name, other.columns, other.referencedTable, other.referencedColumns, other.onDelete, other.onUpdate));
    }
}
