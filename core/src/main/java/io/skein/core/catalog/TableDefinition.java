package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.UserType;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table, with its indexes and constraints.
 *
 * @param nextColumnId the id for the next column that is added; ids count from 0
 * @param parallelWorkers the option {@code parallel_workers}, or {@link #ANY_WORKERS}
 * @param partitionKey of a table whose rows are all in its partitions
 * @param partitionOf of a table that is a partition
 * @param children the ids of the tables that inherit from it, as on a publisher; some may have been dropped
 */
public record TableDefinition(
        long id,
        QualifiedName name,
        List<ColumnDefinition> columns,
        List<IndexDefinition> indexes,
        List<Check> checks,
        List<ForeignKey> foreignKeys,
        int nextColumnId,
        int parallelWorkers,
        @Nullable PartitionKey partitionKey,
        @Nullable PartitionOf partitionOf,
        List<Long> children)
        implements Relation {
    public static final int ANY_WORKERS = -1;

    /** A CHECK constraint over a table's columns, or over a domain's value. */
    public record Check(String name, StoredSql condition) {
        Check rewritten(UnaryOperator<StoredSql> change) {
            return new Check(name, change.apply(condition));
        }
    }

    /** A new table. One that exists is changed through the {@code with} methods, which remember dropped columns' ids. */
    public TableDefinition(
            long id,
            QualifiedName name,
            List<ColumnDefinition> columns,
            List<IndexDefinition> indexes,
            List<Check> checks,
            List<ForeignKey> foreignKeys) {
        this(id, name, columns, indexes, checks, foreignKeys, idAfter(columns), ANY_WORKERS, null, null, List.of());
    }

    @Override
    public List<SqlType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    /** The type of its whole rows. */
    public RowType rowType() {
        return rowType(columnNames(), types()).withCollations(Lists.map(columns, ColumnDefinition::collation));
    }

    /** The position of the column with this name, or -1. */
    public int positionOf(String columnName) {
        int position = columns.size() - 1;
        while (position >= 0 && !columns.get(position).name().equals(columnName)) {
            position--;
        }
        return position;
    }

    /** The position of the column with this id, or -1. */
    public int positionOf(int columnId) {
        return columns.stream().map(ColumnDefinition::id).toList().indexOf(columnId);
    }

    /** The position of the first column of the user type with this id, or of its arrays; or -1. */
    public int positionOfType(long typeId) {
        return types().stream()
                .map(type -> UserType.within(type))
                .map(type -> type != null && type.id() == typeId)
                .toList()
                .indexOf(true);
    }

    /** The column with this id. */
    public ColumnDefinition column(int columnId) {
        return columns.get(positionOf(columnId));
    }

    /** The column with this name, which must exist. */
    public ColumnDefinition column(String columnName) {
        return columns.get(positionOf(columnName));
    }

    public List<String> columnNames() {
        return Lists.map(columns, ColumnDefinition::name);
    }

    /** Those that cover all its rows. */
    public List<IndexDefinition> validIndexes() {
        return isPartitioned()
                ? indexes.stream().filter(IndexDefinition::isValid).toList()
                : indexes;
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
        return Stream.of(referencedTables(), usedByTexts(), heldTypes())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public TableDefinition retyped(UnaryOperator<SqlType> change) {
        return withColumns(columns.stream()
                .map(column -> column.withType(change.apply(column.type())))
                .toList());
    }

    @Override
    public TableDefinition rewritten(UnaryOperator<StoredSql> change) {
        return withColumns(columns.stream()
                        .map(column -> column.defaultValue() == null
                                ? column
                                : column.withDefault(change.apply(column.defaultValue())))
                        .toList())
                .withChecks(
                        checks.stream().map(check -> check.rewritten(change)).toList());
    }

    /** The ids of the tables that its foreign keys refer to. */
    public List<Long> referencedTables() {
        return foreignKeys.stream().map(ForeignKey::referencedTable).toList();
    }

    /** The ids of the sequences and types that its defaults and checks use. */
    public List<Long> usedByTexts() {
        return Stream.concat(
                        columns.stream().flatMap(column -> column.usedByDefault().stream()),
                        checks.stream().flatMap(check -> check.condition.dependencies().stream()))
                .toList();
    }

    /** This without the defaults, checks and foreign keys that cannot be without a relation. */
    public TableDefinition independentOf(long relationId) {
        return withColumns(columns.stream()
                        .map(column -> column.usedByDefault().contains(relationId) ? column.withDefault(null) : column)
                        .toList())
                .withChecks(checks.stream()
                        .filter(check -> !check.condition.dependencies().contains(relationId))
                        .toList())
                .withForeignKeys(foreignKeys.stream()
                        .filter(key -> key.referencedTable() != relationId)
                        .toList());
    }

    public TableDefinition withName(QualifiedName changed) {
        return withParts(changed, columns, indexes, checks, foreignKeys);
    }

    public TableDefinition withColumns(List<ColumnDefinition> changed) {
        return withParts(name, List.copyOf(changed), indexes, checks, foreignKeys);
    }

    public TableDefinition withIndexes(List<IndexDefinition> changed) {
        return withParts(name, columns, List.copyOf(changed), checks, foreignKeys);
    }

    public TableDefinition withChecks(List<Check> changed) {
        return withParts(name, columns, indexes, List.copyOf(changed), foreignKeys);
    }

    public TableDefinition withForeignKeys(List<ForeignKey> changed) {
        return withParts(name, columns, indexes, checks, List.copyOf(changed));
    }

    public TableDefinition withParallelWorkers(int changed) {
        return new TableDefinition(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                nextColumnId,
                changed,
                partitionKey,
                partitionOf,
                children);
    }

    public TableDefinition withPartitionKey(@Nullable PartitionKey changed) {
        return new TableDefinition(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                nextColumnId,
                parallelWorkers,
                changed,
                partitionOf,
                children);
    }

    public TableDefinition withPartitionOf(@Nullable PartitionOf changed) {
        return new TableDefinition(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                nextColumnId,
                parallelWorkers,
                partitionKey,
                changed,
                children);
    }

    /** Queries of the table include the rows of its children, whose columns are matched by name. */
    public TableDefinition withChildren(List<Long> changed) {
        return new TableDefinition(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                nextColumnId,
                parallelWorkers,
                partitionKey,
                partitionOf,
                List.copyOf(changed));
    }

    /** A subscription that copies a table again may give a column another type under the same id. */
    public boolean agreesOnTypesWith(TableDefinition version) {
        return columns.stream()
                .filter(own -> version.positionOf(own.id()) >= 0)
                .allMatch(own -> version.column(own.id()).type().equals(own.type()));
    }

    public boolean isPartitioned() {
        return partitionKey != null;
    }

    /** This with its columns in the order of another table that has the same. Storage goes by ids, so it serves as well. */
    public TableDefinition arrangedLike(TableDefinition other) {
        return columns.equals(other.columns)
                ? this
                : withColumns(other.columns.stream()
                        .map(column -> columns.get(positionOf(column.name())))
                        .toList());
    }

    /** The ids of the columns that have the same names as some of another table. */
    public List<Integer> columnsLike(List<Integer> ids, TableDefinition other) {
        return ids.stream().map(column -> columnLike(column, other)).toList();
    }

    /** An index that is of the same kind as one of another table, and on the columns of the same names. */
    public @Nullable IndexDefinition indexLike(IndexDefinition model, TableDefinition other) {
        List<SortKey> keys = columns.equals(other.columns)
                ? model.keys()
                : SortKey.renumber(model.keys(), column -> columnLike(column, other));
        for (IndexDefinition index : indexes) {
            if (index.kind() == model.kind() && index.keys().equals(keys)) {
                return index;
            }
        }
        return null;
    }

    /** The id of the column that has the same name as one of another table. */
    public int columnLike(int columnId, TableDefinition other) {
        return column(other.column(columnId).name()).id();
    }

    private TableDefinition withParts(
            QualifiedName name,
            List<ColumnDefinition> columns,
            List<IndexDefinition> indexes,
            List<Check> checks,
            List<ForeignKey> foreignKeys) {
        int nextId = Math.max(nextColumnId, idAfter(columns));
        return new TableDefinition(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                nextId,
                parallelWorkers,
                partitionKey,
                partitionOf,
                children);
    }

    private static int idAfter(List<ColumnDefinition> columns) {
        return columns.stream().mapToInt(ColumnDefinition::id).max().orElse(-1) + 1;
    }
}
