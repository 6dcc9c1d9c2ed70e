package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.exec.operator.modify.PartitionRows;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Partitioning;
import io.skein.planner.sql.syntax.TableConstraint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** PARTITION OF, ATTACH PARTITION and DETACH PARTITION. None of them looks at the other partitions, but for the default one. */
final class Attachment {
    private final Workspace workspace;
    private final Lookup lookup;

    Attachment(Workspace workspace) {
        this.workspace = workspace;
        this.lookup = new Lookup(workspace);
    }

    void create(Definition.CreatePartition statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        if (!NewNames.isFree(name, statement.ifNotExists(), workspace)) {
            return;
        }
        TableDefinition named = lookup.lockedTable(statement.parent());
        if (!named.isPartitioned()) {
            throw SqlState.INVALID_OBJECT_DEFINITION.error("\"%s\" is not partitioned", named.name());
        }
        TableDefinition parent = Bounds.withColumnsFor(named, statement.key(), workspace);
        PartitionOf place = new Bounds(workspace, parent).place(name.name(), statement.bound());
        TableDefinition table = new TableDefinition(
                workspace.newId(), name, Inheritance.columnsOf(parent), List.of(), List.of(), List.of());
        List<TableConstraint> declared = new ArrayList<>();
        NameErrors.requireDistinctColumns(
                Lists.map(statement.columns(), column -> column.name().name()));
        for (Partitioning.ColumnOptions options : statement.columns()) {
            table = withOptions(table, options);
            declared.addAll(options.constraints());
        }
        declared.addAll(statement.constraints());
        table = Bounds.partitioned(StorageOptions.set(table, statement.options()), statement.key(), workspace);
        // A check that repeats one of the parent's, under its name, is that same check.
        List<TableConstraint> repeated = Lists.without(
                declared,
                constraint -> !(constraint instanceof TableConstraint.Check)
                        || parent.checks().stream()
                                .noneMatch(check -> check.name().equals(constraint.name())));
        Constraints constraints = new Constraints(workspace);
        table = new Inheritance(workspace).inherit(constraints.addAll(table, repeated), parent);
        table = constraints.addAll(table, Lists.without(declared, repeated::contains));
        workspace.transaction().create(table.withPartitionOf(place));
        requireDefaultFits(parent, place);
    }

    void attach(TableDefinition parent, Alteration.Attach attach) {
        requirePartitioned(parent, "ATTACH");
        TableDefinition table = lookup.lockedTable(attach.table());
        table.requireWritable();
        if (table.partitionOf() != null) {
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is already a partition", table.name());
        }
        if (Lists.plus(workspace.catalog().ancestorsOf(parent), parent).contains(table)) {
            throw SqlState.DUPLICATE_TABLE.error(
                    "circular inheritance not allowed: \"%s\" would be a partition of itself", table.name());
        }
        Inheritance.requireAlike(table, parent);
        HiddenColumns hidden = new HiddenColumns(workspace);
        table.hiddenColumns().forEach(column -> hidden.addToFamily(workspace.table(parent.id()), column));
        parent.hiddenColumns().forEach(column -> hidden.addToFamily(workspace.table(table.id()), column));
        attach(workspace.table(parent.id()), workspace.table(table.id()), attach);
    }

    private void attach(TableDefinition parent, TableDefinition table, Alteration.Attach attach) {
        PartitionOf place = new Bounds(workspace, parent).place(table.name().name(), attach.bound());
        workspace.replace(table, table.withPartitionOf(place));
        requireRowsFit(table.id(), "partition constraint of relation");
        requireDefaultFits(parent, place);
        new Inheritance(workspace).passDown(parent, table);
    }

    void detach(TableDefinition parent, Alteration.Detach detach) {
        requirePartitioned(parent, "DETACH");
        TableDefinition table = lookup.lockedTable(detach.table());
        PartitionOf place = table.partitionOf();
        if (place == null || place.parentId() != parent.id()) {
            throw SqlState.UNDEFINED_TABLE.error(
                    "relation \"%s\" is not a partition of relation \"%s\"", table.name(), parent.name());
        }
        if (workspace
                .catalog()
                .subscriptionFeeding(table)
                .filter(found -> !found.feeds(table.id()))
                .isPresent()) {
            workspace.catalog().requireUnsubscribed(table);
        }
        Inheritance inheritance = new Inheritance(workspace);
        workspace.catalog().referencesToRowsOf(parent).forEach(reference -> requireNoReferrer(table, reference));
        inheritance.dropIdentities(parent, table);
        TableDefinition current = workspace.table(table.id());
        workspace.replace(current, current.withPartitionOf(null));
        new HiddenColumns(workspace).dropUnused(table.id());
        new HiddenColumns(workspace).dropUnused(parent.id());
    }

    private TableDefinition withOptions(TableDefinition table, Partitioning.ColumnOptions options) {
        ColumnDefinition column = Columns.named(table, options.name());
        if (options.defaultValue() != null && column.isGenerated()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "column \"%s\" inherits from a generated column but specifies a default", column.name());
        }
        if (options.defaultValue() != null) {
            column = new Columns(workspace).withDefault(column, options.defaultValue());
        }
        return Columns.replace(table, column.withNotNull(column.notNull() || options.notNull()));
    }

    private static void requirePartitioned(TableDefinition parent, String action) {
        if (!parent.isPartitioned()) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "ALTER action %s PARTITION cannot be performed on \"%s\", which is not partitioned",
                    action, parent.name());
        }
    }

    /** The default partition must not hold any row that now belongs to the new one. */
    private void requireDefaultFits(TableDefinition parent, PartitionOf added) {
        PartitionTree fallback = workspace.catalog().treeOf(parent).partitions().fallback();
        if (fallback != null && !(added.bound() instanceof PartitionBound.Default)) {
            requireRowsFit(fallback.table().id(), "updated partition constraint for default partition");
        }
    }

    private void requireRowsFit(long tableId, String subject) {
        for (TableDefinition table : lookup.lockedWithPartitions(workspace.table(tableId))) {
            workspace.inSnapshot(context -> {
                String row = table.isPartitioned() ? null : PartitionRows.findMisfit(context, table);
                if (row != null) {
                    throw SqlState.CHECK_VIOLATION.error(
                            "%s \"%s\" is violated by the row %s",
                            subject, table.name().name(), row);
                }
            });
        }
    }

    private void requireNoReferrer(TableDefinition partition, Catalog.Reference reference) {
        TableDefinition child = reference.table();
        ForeignKey key = reference.key();
        // Where a partitioned table has the key, its leaves have it too.
        if (child.isPartitioned()) {
            return;
        }
        TableDefinition referenced = workspace.table(key.referencedTable());
        String condition = IntStream.range(0, key.columns().size())
                .mapToObj(i -> "c." + columnSql(child, key.columns().get(i)) + " = p."
                        + columnSql(referenced, key.referencedColumns().get(i)))
                .collect(Collectors.joining(" AND "));
        if (new Validation(workspace)
                .hasRow(NewNames.rowsOf(child) + " c, " + NewNames.sql(partition.name()) + " p", condition)) {
            throw SqlState.FOREIGN_KEY_VIOLATION.error(
                    "removing partition \"%s\" violates foreign key constraint \"%s\"", partition.name(), key.name());
        }
    }

    private static String columnSql(TableDefinition table, int id) {
        return SqlText.identifier(table.column(id).name());
    }
}
