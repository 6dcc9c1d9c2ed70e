package io.skein.core.catalog;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A FOREIGN KEY constraint. Its lists hold column ids, the first two pair by pair.
 *
 * @param matchFull whether a key with a NULL must be all NULL
 * @param setOnDelete the columns that {@code ON DELETE SET NULL} or {@code SET DEFAULT} changes
 * @param validated false if it is {@code NOT VALID}: older rows may break it
 */
public record ForeignKey(
        String name,
        List<Integer> columns,
        long referencedTable,
        List<Integer> referencedColumns,
        Action onDelete,
        Action onUpdate,
        boolean matchFull,
        List<Integer> setOnDelete,
        Deferral deferral,
        boolean validated) {
    /** What becomes of the rows that refer to a key which goes away. */
    public enum Action {
        NO_ACTION,
        RESTRICT,
        CASCADE,
        SET_NULL,
        SET_DEFAULT
    }

    public ForeignKey withName(String changed) {
        return new ForeignKey(
                changed,
                columns,
                referencedTable,
                referencedColumns,
                onDelete,
                onUpdate,
                matchFull,
                setOnDelete,
                deferral,
                validated);
    }

    public ForeignKey withState(Deferral newDeferral, boolean isValidated) {
        return new ForeignKey(
                name,
                columns,
                referencedTable,
                referencedColumns,
                onDelete,
                onUpdate,
                matchFull,
                setOnDelete,
                newDeferral,
                isValidated);
    }

    /** This with other ids for its own columns and for those that it refers to. */
    public ForeignKey withColumns(UnaryOperator<List<Integer>> own, UnaryOperator<List<Integer>> referenced) {
        return new ForeignKey(
                name,
                own.apply(columns),
                referencedTable,
                referenced.apply(referencedColumns),
                onDelete,
                onUpdate,
                matchFull,
                own.apply(setOnDelete),
                deferral,
                validated);
    }

    /** This key of a parent as a partition has it. */
    public ForeignKey copyFor(TableDefinition partition, TableDefinition parent) {
        return withColumns(ids -> partition.columnsLike(ids, parent), UnaryOperator.identity());
    }

    /** Whether another is the same but for its name, and for whether it has been validated. */
    public boolean isAlike(ForeignKey other) {
        return equals(other.withName(name).withState(other.deferral, validated));
    }
}
