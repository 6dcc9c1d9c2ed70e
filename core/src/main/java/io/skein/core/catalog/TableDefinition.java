package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A table, with its indexes and constraints.
 *
 * @param nextColumnId the id for the next column that is added; ids count from 0
 * @param parallelWorkers the option {@code parallel_workers}, or {@link #ANY_WORKERS}
 */
public record TableDefinition(
        long id,
        QualifiedName name,
        List<ColumnDefinition> columns,
        List<IndexDefinition> indexes,
        List<Check> checks,
        List<ForeignKey> foreignKeys,
        int nextColumnId,
        int parallelWorkers)
        implements Relation {
    public static final int ANY_WORKERS = -1;

    /** A CHECK constraint, as SQL text over the table's columns. */
    public record Check(String name, String condition) {}

    /** A new table. One that exists is changed through the {@code with} methods, which remember dropped columns' ids. */
    public TableDefinition(
            long id,
            QualifiedName name,
            List<ColumnDefinition> columns,
            List<IndexDefinition> indexes,
            List<Check> checks,
            List<ForeignKey> foreignKeys) {
        this(id, name, columns, indexes, checks, foreignKeys, idAfter(columns), ANY_WORKERS);
    }

    public List<SqlType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    /** The position of the column with this name, or -1. */
    public int positionOf(String columnName) {
        return columns.stream().map(ColumnDefinition::name).toList().indexOf(columnName);
    }

    /** The position of the column with this id, or -1. */
    public int positionOf(int columnId) {
        return columns.stream().map(ColumnDefinition::id).toList().indexOf(columnId);
    }

    public Optional<IndexDefinition> primaryKey() {
        return indexes.stream()
                .filter(index -> index.kind() == IndexDefinition.Kind.PRIMARY_KEY)
                .findFirst();
    }

    @Override
    public List<Relation> parts() {
        return Stream.<Relation>concat(Stream.of(this), indexes.stream()).toList();
    }

    @Override
    public List<Long> dependencies() {
        return foreignKeys.stream().map(ForeignKey::referencedTable).toList();
    }

    public TableDefinition withName(QualifiedName changed) {
        return new TableDefinition(id, changed, columns, indexes, checks, foreignKeys, nextColumnId, parallelWorkers);
    }

    public TableDefinition withColumns(List<ColumnDefinition> changed) {
        int next = Math.max(nextColumnId, idAfter(changed));
        return new TableDefinition(id, name, List.copyOf(changed), indexes, checks, foreignKeys, next, parallelWorkers);
    }

    public TableDefinition withIndexes(List<IndexDefinition> changed) {
        return new TableDefinition(
                id, name, columns, List.copyOf(changed), checks, foreignKeys, nextColumnId, parallelWorkers);
    }

    public TableDefinition withChecks(List<Check> changed) {
        return new TableDefinition(
                id, name, columns, indexes, List.copyOf(changed), foreignKeys, nextColumnId, parallelWorkers);
    }

    public TableDefinition withForeignKeys(List<ForeignKey> changed) {
        return new TableDefinition(
                id, name, columns, indexes, checks, List.copyOf(changed), nextColumnId, parallelWorkers);
    }

    public TableDefinition withParallelWorkers(int changed) {
        return new TableDefinition(id, name, columns, indexes, checks, foreignKeys, nextColumnId, changed);
    }

    private static int idAfter(List<ColumnDefinition> columns) {
        return columns.stream().mapToInt(ColumnDefinition::id).max().orElse(-1) + 1;
    }
}
