package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.parse.DefinitionText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Keeps partitions in step with their parent. Each has its own copy of the parent's indexes, checks and foreign keys, and
 * enforces them itself. Nothing links a copy to its original: an index is known by its kind and columns, a check by its
 * name, and a foreign key by what it ties together.
 */
final class Inheritance {
    private final Workspace workspace;

    Inheritance(Workspace workspace) {
        this.workspace = workspace;
    }

    /** For a new partition: the very same list if it can be, so that a scan sees at a glance that they are alike. */
    static List<ColumnDefinition> columnsOf(TableDefinition parent) {
        boolean plain =
                parent.columns().stream().allMatch(column -> column.identity() == ColumnDefinition.Identity.NONE);
        return plain ? parent.columns() : Lists.map(parent.columns(), column -> copy(column, column.id()));
    }

    /** A partition draws on the sequence of its parent's identity column through a plain default. */
    static ColumnDefinition copy(ColumnDefinition column, int id) {
        return column.withId(id).withIdentity(ColumnDefinition.Identity.NONE);
    }

    /** What a table must have before it can be attached. */
    static void requireAlike(TableDefinition table, TableDefinition parent) {
        for (ColumnDefinition column : table.columns()) {
            if (column.identity() != ColumnDefinition.Identity.NONE) {
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "table \"%s\" being attached contains an identity column \"%s\"", table.name(), column.name());
            }
        }
        requireSameColumns(table, parent);
        for (ColumnDefinition model : parent.visibleColumns()) {
            requireMatch(
                    Objects.equals(table.column(model.name()).generation(), model.generation()),
                    table,
                    "is generated differently in column",
                    model.name());
            boolean strictEnough = table.column(model.name()).notNull() || !model.notNull();
            requireMatch(strictEnough, table, "lacks NOT NULL on column", model.name());
        }
        for (TableDefinition.Check check : parent.checks()) {
            requireMatch(
                    table.checks().stream().anyMatch(own -> isSame(own, check)),
                    table,
                    "lacks the constraint",
                    check.name());
        }
    }

    static void requireSameColumns(TableDefinition table, TableDefinition parent) {
        for (ColumnDefinition column : table.visibleColumns()) {
            requireMatch(parent.positionOf(column.name()) >= 0, table, "has the extra column", column.name());
        }
        for (ColumnDefinition model : parent.visibleColumns()) {
            requireMatch(table.positionOf(model.name()) >= 0, table, "lacks the column", model.name());
            ColumnDefinition column = table.column(model.name());
            requireMatch(column.type().equals(model.type()), table, "has another type for column", model.name());
            if (column.collation() != model.collation()) {
                throw SqlState.COLLATION_MISMATCH.error(
                        "table \"%s\" has another collation for column \"%s\"", table.name(), model.name());
            }
        }
    }

    /** Whether a change takes from a partition what its parent has. */
    static boolean disowns(TableDefinition changed, TableDefinition parent) {
        return indexesFor(changed, parent).stream().anyMatch(index -> changed.indexLike(index, parent) == null)
                || parent.checks().stream()
                        .anyMatch(check -> changed.checks().stream().noneMatch(own -> isSame(own, check)))
                || parent.foreignKeys().stream()
                        .anyMatch(key -> keyLike(changed, key, parent).isEmpty())
                || parent.columns().stream()
                        .anyMatch(column -> column.notNull()
                                && !changed.column(column.name()).notNull());
    }

    /** A table with those of its parent's constraints and indexes that it lacks. */
    TableDefinition inherit(TableDefinition start, TableDefinition parent) {
        TableDefinition table = start;
        for (ColumnDefinition model : parent.columns()) {
            ColumnDefinition column = table.column(model.name());
            if (model.notNull() && !column.notNull()) {
                table = Columns.replace(table, column.withNotNull(true));
            }
            if (model.identity() != ColumnDefinition.Identity.NONE) {
                table = Columns.replace(table, table.column(model.name()).withDefault(model.defaultValue()));
            }
        }
        for (IndexDefinition index : indexesFor(table, parent)) {
            IndexDefinition own = table.indexLike(index, parent);
            if (own == null) {
                table = new Indexes(workspace).addCopy(table, parent, index);
            } else if (index.isValid() && !own.isValid()) {
                table = table.withAllIndexes(Lists.replacing(table.allIndexes(), own, own.awaiting(List.of())));
            }
        }
        for (TableDefinition.Check check : parent.checks()) {
            if (table.checks().stream().noneMatch(own -> isSame(own, check))) {
                table = new Constraints(workspace).addCheck(table, check.name(), check.condition(), check.validated());
            }
        }
        for (ForeignKey key : parent.foreignKeys()) {
            table = keyLike(table, key, parent).isEmpty()
                    ? table.withForeignKeys(Lists.plus(table.foreignKeys(), key.copyFor(table, parent)))
                    : table;
        }
        return table;
    }

    /** Gives all partitions below a table what they lack, and holds their rows to it. */
    void passDown(TableDefinition parent) {
        workspace.catalog().treeOf(parent).partitions().all().forEach(partition -> passDown(parent, partition.table()));
    }

    /** The same for one partition, and those below it. */
    void passDown(TableDefinition parent, TableDefinition partition) {
        TableDefinition table = locked(partition);
        TableDefinition changed = inherit(table, parent);
        if (!changed.equals(table)) {
            workspace.replace(table, changed);
            new Validation(workspace).validate(table, changed);
            passDown(changed);
        }
    }

    /** A partition without its copies of what its parent had, and no longer has. */
    static TableDefinition disinherit(TableDefinition table, TableDefinition old, TableDefinition parent) {
        List<IndexDefinition> indexes = new ArrayList<>(table.allIndexes());
        for (IndexDefinition index :
                Lists.without(indexesFor(table, old), index -> parent.indexLike(index, parent) != null)) {
            indexes.remove(table.indexLike(index, old));
        }
        List<ForeignKey> keys = new ArrayList<>(table.foreignKeys());
        for (ForeignKey key : Lists.without(
                old.foreignKeys(), key -> keyLike(parent, key, parent).isPresent())) {
            keyLike(table, key, old).ifPresent(keys::remove);
        }
        List<String> checks =
                Lists.map(Lists.without(old.checks(), parent.checks()::contains), TableDefinition.Check::name);
        return table.withAllIndexes(indexes)
                .withForeignKeys(keys)
                .withChecks(Lists.without(table.checks(), check -> checks.contains(check.name())));
    }

    /** Ends the use that a table, and those below it, make of the identity sequences above them. */
    void dropIdentities(TableDefinition parent, TableDefinition partition) {
        for (TableDefinition owner : Lists.plus(workspace.catalog().ancestorsOf(parent), parent)) {
            for (ColumnDefinition column : owner.columns()) {
                if (column.identity() != ColumnDefinition.Identity.NONE) {
                    dropDefault(partition, column);
                }
            }
        }
    }

    /** Takes from a table, and from those below it, the default of a column. */
    void dropDefault(TableDefinition partition, ColumnDefinition model) {
        for (TableDefinition table : new Lookup(workspace).lockedWithPartitions(locked(partition))) {
            workspace.replace(
                    table, Columns.replace(table, table.column(model.name()).withDefault(null)));
        }
    }

    /** Those of a parent's indexes that reach a partition. */
    private static List<IndexDefinition> indexesFor(TableDefinition partition, TableDefinition parent) {
        return Lists.without(
                parent.allIndexes(), index -> index.awaitedPartitions().contains(partition.id()));
    }

    private TableDefinition locked(TableDefinition table) {
        return Lookup.asTable(new Lookup(workspace).lockedAgain(table));
    }

    private static boolean isSame(TableDefinition.Check first, TableDefinition.Check second) {
        return first.name().equals(second.name())
                && DefinitionText.haveSameTokens(
                        first.condition().text(), second.condition().text());
    }

    static Optional<ForeignKey> keyLike(TableDefinition table, ForeignKey model, TableDefinition parent) {
        return table.foreignKeys().stream()
                .filter(model.copyFor(table, parent)::isAlike)
                .findFirst();
    }

    private static void requireMatch(boolean matches, TableDefinition table, String problem, String name) {
        if (!matches) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "table \"%s\" cannot be a partition: it %s \"%s\"", table.name(), problem, name);
        }
    }
}
