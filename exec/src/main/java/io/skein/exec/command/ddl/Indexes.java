package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexDefinition.Kind;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.Collation;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.key.SortKey;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CREATE INDEX, and the indexes that stand for keys. */
final class Indexes {
    private static final int MAX_KEYS = 32;

    private final Workspace workspace;

    Indexes(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<Integer> columnsOf(IndexDefinition index) {
        return Lists.map(index.keys(), SortKey::column);
    }

    static boolean isConstraint(IndexDefinition index) {
        return index.kind() == Kind.PRIMARY_KEY || index.kind() == Kind.UNIQUE_CONSTRAINT;
    }

    /** Whether an index makes exactly these columns unique, in any order, as a foreign key needs. */
    static boolean hasKey(TableDefinition table, List<Integer> columns) {
        return table.validIndexes().stream()
                .anyMatch(index -> index.isUnique()
                        && index.keys().size() == columns.size()
                        && columns.containsAll(columnsOf(index))
                        && columnsOf(index).containsAll(columns));
    }

    void create(Definition.CreateIndex statement) {
        TableDefinition table = new Lookup(workspace).lockedTable(statement.table());
        List<SortKey> keys = Lists.map(
                statement.keys(),
                key -> new SortKey(
                        column(table, key.expression(), "an index on an expression")
                                .id(),
                        key.descending(),
                        key.nullsFirst()));
        String name = statement.name() == null ? null : statement.name().name();
        if (name != null
                && !NewNames.isFree(NewNames.beside(table, name), statement.ifNotExists(), workspace.catalog())) {
            return;
        }
        TableDefinition changed = add(table, name, keys, statement.unique() ? Kind.UNIQUE_INDEX : Kind.PLAIN);
        changed = statement.only() ? IndexAttachment.withLastIndexOnOnly(changed, workspace.catalog()) : changed;
        workspace.replace(table, changed);
        // The statement's own parallel_workers holds for this build alone.
        new Validation(workspace).validate(table, StorageOptions.set(changed, statement.options()));
        new Inheritance(workspace).passDown(changed);
    }

    /** The table with a further index, under the given name or one of PostgreSQL's choosing. */
    TableDefinition add(TableDefinition table, @Nullable String name, List<SortKey> keys, Kind kind) {
        List<ColumnDefinition> columns = Lists.map(keys, key -> table.column(key.column()));
        requireIndexable(columns);
        PartitionKey partitionKey = table.partitionKey();
        if (kind != Kind.PLAIN
                && partitionKey != null
                && !Lists.map(keys, SortKey::column).containsAll(partitionKey.columns())) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "unique constraint on partitioned table \"%s\" must include all partitioning columns",
                    table.name());
        }
        if (kind == Kind.PRIMARY_KEY && table.primaryKey().isPresent()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "multiple primary keys for table \"%s\" are not allowed", table.name());
        }
        QualifiedName chosen = NewNames.beside(table, name == null ? chooseName(table, columns, kind) : name);
        if (isTaken(table, chosen)) {
            throw NameErrors.duplicateRelation(chosen);
        }
        IndexDefinition index = new IndexDefinition(workspace.newId(), chosen, table.id(), keys, kind);
        TableDefinition changed = table.withIndexes(Lists.plus(table.indexes(), index));
        if (kind == Kind.PRIMARY_KEY) {
            for (ColumnDefinition column : columns) {
                changed = Columns.replace(changed, column.withNotNull(true));
            }
        }
        return changed;
    }

    /** The table with an index like one of another table, on the columns of the same names. */
    TableDefinition addCopy(TableDefinition table, TableDefinition source, IndexDefinition model) {
        List<SortKey> keys = SortKey.renumber(model.keys(), column -> table.columnLike(column, source));
        return add(table, null, keys, model.kind());
    }

    static void requireIndexable(List<ColumnDefinition> columns) {
        if (columns.size() > MAX_KEYS) {
            throw SqlState.TOO_MANY_COLUMNS.error("cannot use more than %d columns in an index", MAX_KEYS);
        }
        for (ColumnDefinition column : columns) {
            if (!column.type().isComparable() && !OpaqueType.occursIn(column.type())) {
                throw SqlState.UNDEFINED_OBJECT.error(
                        "data type %s has no default operator class for access method \"btree\"", column.type());
            }
        }
    }

    /** @param feature what a key that is no plain column would be */
    static ColumnDefinition column(TableDefinition table, Expression key, String feature) {
        if (key instanceof Expression.Collate collate && Collation.named(collate.collation()) != null) {
            return column(table, collate.operand(), feature);
        }
        if (key instanceof Expression.ColumnReference reference
                && reference.names().size() == 1) {
            return Columns.named(table, new Identifier(reference.names().get(0), reference.position()));
        }
        throw SqlError.unsupported(feature).at(key.position());
    }

    private String chooseName(TableDefinition table, List<ColumnDefinition> columns, Kind kind) {
        String label = switch (kind) {
            case PRIMARY_KEY -> "pkey";
            case UNIQUE_CONSTRAINT -> "key";
            case PLAIN, UNIQUE_INDEX -> "idx";
        };
        return NewNames.choose(
                table.name().name(),
                kind == Kind.PRIMARY_KEY ? List.of() : Lists.map(columns, ColumnDefinition::name),
                label,
                name -> isTaken(table, NewNames.beside(table, name)) || Constraints.has(table, name));
    }

    /** A table that is being created is not in the catalog yet, nor are its indexes. */
    private boolean isTaken(TableDefinition table, QualifiedName name) {
        return workspace.catalog().find(name).isPresent()
                || table.parts().stream().anyMatch(part -> part.name().equals(name));
    }
}
