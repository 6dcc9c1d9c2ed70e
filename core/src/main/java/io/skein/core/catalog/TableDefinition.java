package io.skein.core.catalog;

import io.skein.core.error.Particulars;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.UserType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table, with its indexes and constraints.
 *
 * @param columns the hidden ones come last
 * @param nextColumnId the id for the next column that is added; ids count from 0
 * @param parallelWorkers the option {@code parallel_workers}, or {@link #ANY_WORKERS}
 * @param partitionKey of a table whose rows are all in its partitions
 * @param partitionOf of a table that is a partition
 * @param children the ids of the tables that inherit from it, as on a publisher; some may have been dropped
 * @param recordedIndexes those that are not {@linkplain IndexDefinition#isBuilt built}, and so not among its indexes
 * @param materialization of a table that is a materialized view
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
        List<Long> children,
        List<IndexDefinition> recordedIndexes,
        @Nullable Materialization materialization)
        implements Relation {
    public static final int ANY_WORKERS = -1;

    /**
     * A CHECK constraint over a table's columns, or over a domain's value.
     *
     * @param validated false if it is {@code NOT VALID}: older rows may break it
     */
    public record Check(String name, StoredSql condition, boolean validated) {
        public Check(String name, StoredSql condition) {
            this(name, condition, true);
        }

        public Check rewritten(UnaryOperator<StoredSql> change) {
            return new Check(name, change.apply(condition), validated);
        }

        public Check withName(String changed) {
            return new Check(changed, condition, validated);
        }
    }

    /** @param populated false after {@code WITH NO DATA}, when it may not be read */
    public record Materialization(ViewDefinition query, boolean populated) {}

    /** A copy that is being changed. */
    private static final class Draft {
        QualifiedName name;
        List<ColumnDefinition> columns;
        List<IndexDefinition> indexes;
        List<Check> checks;
        List<ForeignKey> foreignKeys;
        int parallelWorkers;

        @Nullable
        PartitionKey partitionKey;

        @Nullable
        PartitionOf partitionOf;

        List<Long> children;
        List<IndexDefinition> recordedIndexes;

        @Nullable
        Materialization materialization;

        Draft(TableDefinition table) {
            name = table.name;
            columns = table.columns;
            indexes = table.indexes;
            checks = table.checks;
            foreignKeys = table.foreignKeys;
            parallelWorkers = table.parallelWorkers;
            partitionKey = table.partitionKey;
            partitionOf = table.partitionOf;
            children = table.children;
            recordedIndexes = table.recordedIndexes;
            materialization = table.materialization;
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
        this(
                id,
                name,
                columns,
                indexes,
                checks,
                foreignKeys,
                idAfter(columns),
                ANY_WORKERS,
                null,
                null,
                List.of(),
                List.of(),
                null);
    }

    @Override
    public List<SqlType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    /** The type of its whole rows. */
    public RowType rowType() {
        List<ColumnDefinition> visible = visibleColumns();
        return rowType(Lists.map(visible, ColumnDefinition::name), fieldTypes())
                .withCollations(Lists.map(visible, ColumnDefinition::collation));
    }

    @Override
    public List<SqlType> fieldTypes() {
        return Lists.map(visibleColumns(), ColumnDefinition::type);
    }

    /** The columns that SQL sees, which are the first ones. */
    public List<ColumnDefinition> visibleColumns() {
        int count = columns.size();
        while (count > 0 && columns.get(count - 1).isHidden()) {
            count--;
        }
        return count == columns.size() ? columns : columns.subList(0, count);
    }

    public List<ColumnDefinition> hiddenColumns() {
        return columns.subList(visibleColumns().size(), columns.size());
    }

    public boolean hasGeneratedColumns() {
        return columns.stream().anyMatch(ColumnDefinition::isGenerated);
    }

    /** Its indexes, with those that are only recorded. */
    public List<IndexDefinition> allIndexes() {
        return recordedIndexes.isEmpty() ? indexes : Lists.concat(indexes, recordedIndexes);
    }

    public List<String> constraintNames() {
        Stream<String> keys = indexes.stream()
                .filter(index -> index.kind() == IndexDefinition.Kind.PRIMARY_KEY
                        || index.kind() == IndexDefinition.Kind.UNIQUE_CONSTRAINT)
                .map(index -> index.name().name());
        return Stream.of(
                        keys,
                        checks.stream().map(Check::name),
                        foreignKeys.stream().map(ForeignKey::name))
                .flatMap(names -> names)
                .toList();
    }

    @Override
    public @Nullable ViewDefinition view() {
        return materialization == null ? null : materialization.query;
    }

    @Override
    public TableDefinition withView(ViewDefinition changed) {
        return materialization == null
                ? this
                : withMaterialization(new Materialization(changed, materialization.populated));
    }

    /** The particulars of an error in one of its rows. */
    public Particulars particulars(@Nullable String detail) {
        return new Particulars(detail, name.schema(), name.name(), null, null, List.of());
    }

    /** Fails for a materialized view, whose rows only its query makes. */
    public void requireWritable() {
        if (materialization != null) {
            throw SqlState.WRONG_OBJECT_TYPE.error("cannot change materialized view \"%s\"", name.name());
        }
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

    /** As EXPLAIN shows them, so with its expression for a hidden column. */
    public List<String> columnNames() {
        return Lists.map(columns, ColumnDefinition::shownName);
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
        return Stream.<Relation>concat(Stream.of(this), allIndexes().stream()).toList();
    }

    @Override
    public List<Long> dependencies() {
        return Stream.of(
                        referencedTables(),
                        usedByTexts(),
                        heldTypes(),
                        materialization == null ? List.<Long>of() : materialization.query.dependencies())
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
        TableDefinition changed = withColumns(Lists.map(columns, column -> column.rewritten(change)))
                .withChecks(Lists.map(checks, check -> check.rewritten(change)));
        return materialization == null ? changed : changed.withView(materialization.query.rewritten(change));
    }

    /** The ids of the tables that its foreign keys refer to. */
    public List<Long> referencedTables() {
        return foreignKeys.stream().map(ForeignKey::referencedTable).toList();
    }

    /** The ids of the sequences, types and functions that its defaults, generated columns and checks use. */
    public List<Long> usedByTexts() {
        return Stream.of(
                        columns.stream().flatMap(column -> Stream.ofNullable(column.defaultValue())),
                        columns.stream().flatMap(column -> column.generatingTexts().stream()),
                        checks.stream().map(Check::condition))
                .flatMap(texts -> texts)
                .flatMap(text -> text.dependencies().stream())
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
        return with(draft -> draft.name = changed);
    }

    public TableDefinition withColumns(List<ColumnDefinition> changed) {
        return with(draft -> draft.columns = changed.stream()
                .sorted(Comparator.comparing(ColumnDefinition::isHidden))
                .toList());
    }

    public TableDefinition withIndexes(List<IndexDefinition> changed) {
        return with(draft -> draft.indexes = List.copyOf(changed));
    }

    /** The counterpart of {@link #allIndexes}. */
    public TableDefinition withAllIndexes(List<IndexDefinition> changed) {
        return with(draft -> {
            draft.indexes = changed.stream().filter(IndexDefinition::isBuilt).toList();
            draft.recordedIndexes = Lists.without(changed, IndexDefinition::isBuilt);
        });
    }

    public TableDefinition withChecks(List<Check> changed) {
        return with(draft -> draft.checks = List.copyOf(changed));
    }

    public TableDefinition withForeignKeys(List<ForeignKey> changed) {
        return with(draft -> draft.foreignKeys = List.copyOf(changed));
    }

    public TableDefinition withParallelWorkers(int changed) {
        return with(draft -> draft.parallelWorkers = changed);
    }

    public TableDefinition withPartitionKey(@Nullable PartitionKey changed) {
        return with(draft -> draft.partitionKey = changed);
    }

    public TableDefinition withPartitionOf(@Nullable PartitionOf changed) {
        return with(draft -> draft.partitionOf = changed);
    }

    /** Queries of the table include the rows of its children, whose columns are matched by name. */
    public TableDefinition withChildren(List<Long> changed) {
        return with(draft -> draft.children = List.copyOf(changed));
    }

    public TableDefinition withMaterialization(@Nullable Materialization changed) {
        return with(draft -> draft.materialization = changed);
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
        IndexTraits traits =
                model.traits().withIncluded(columnsLike(model.traits().included(), other));
        for (IndexDefinition index : allIndexes()) {
            if (index.kind() == model.kind()
                    && index.keys().equals(keys)
                    && index.traits().equals(traits)) {
                return index;
            }
        }
        return null;
    }

    /** The id of the column that has the same name as one of another table. */
    public int columnLike(int columnId, TableDefinition other) {
        return column(other.column(columnId).name()).id();
    }

    private TableDefinition with(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return new TableDefinition(
                id,
                draft.name,
                draft.columns,
                draft.indexes,
                draft.checks,
                draft.foreignKeys,
                Math.max(nextColumnId, idAfter(draft.columns)),
                draft.parallelWorkers,
                draft.partitionKey,
                draft.partitionOf,
                draft.children,
                draft.recordedIndexes,
                draft.materialization);
    }

    private static int idAfter(List<ColumnDefinition> columns) {
        return columns.stream().mapToInt(ColumnDefinition::id).max().orElse(-1) + 1;
    }
}
