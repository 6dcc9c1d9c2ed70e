package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import java.util.List;
import java.util.Optional;

/** A table, with its indexes and constraints. */
public record TableDefinition(
        long id,
        QualifiedName name,
        List<ColumnDefinition> columns,
        List<IndexDefinition> indexes,
        List<Check> checks,
        List<ForeignKey> foreignKeys)
        implements Relation {
    /** A CHECK constraint, as SQL text over the table's columns. */
    public record Check(String name, String condition) {}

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
}
