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
}
