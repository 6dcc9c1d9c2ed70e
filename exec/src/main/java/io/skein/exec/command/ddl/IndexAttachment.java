package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * An index on ONLY a partitioned table, as a dump makes it. It leaves alone the partitions that there are, and becomes valid
 * when an index of each has been attached to it.
 */
final class IndexAttachment {
    private final Workspace workspace;

    IndexAttachment(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The table with its newest index kept from its partitions. */
    static TableDefinition withLastIndexOnOnly(TableDefinition table, Catalog catalog) {
        IndexDefinition index = Collections.max(table.allIndexes(), Comparator.comparingLong(IndexDefinition::id));
        if (index.kind() == IndexDefinition.Kind.PRIMARY_KEY) {
            catalog.treeOf(table)
                    .tables()
                    .forEach(each -> requireNotNull(each, each.columnsLike(Indexes.columnsOf(index), table)));
        }
        return table.withAllIndexes(
                Lists.replacing(table.allIndexes(), index, index.awaiting(partitionsOf(table, catalog))));
    }

    private static void requireNotNull(TableDefinition table, List<Integer> columns) {
        for (ColumnDefinition column : Lists.map(columns, table::column)) {
            if (!column.notNull()) {
                throw SqlState.INVALID_TABLE_DEFINITION.error(
                        "column \"%s\" of table \"%s\" is not marked NOT NULL", column.name(), table.name());
            }
        }
    }

    void attach(Definition.AttachIndex statement) {
        IndexDefinition model = locked(statement.parent());
        IndexDefinition index = locked(statement.index());
        TableDefinition parent = workspace.table(model.tableId());
        TableDefinition table = workspace.table(index.tableId());
        PartitionOf place = table.partitionOf();
        if (!parent.isPartitioned()) {
            throw SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is not a partitioned index", model.name());
        }
        if (place == null || place.parentId() != parent.id()) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "index \"%s\" is not on a partition of table \"%s\"", index.name(), parent.name());
        }
        if (table.withAllIndexes(List.of(index)).indexLike(model, parent) == null) {
            throw SqlState.INVALID_OBJECT_DEFINITION.error(
                    "cannot attach index \"%s\" to index \"%s\": their definitions do not match",
                    index.name(), model.name());
        }
        if (index.isValid()) {
            cover(model, table);
        }
    }

    /** An index that becomes valid covers its table for the index above it in turn. */
    private void cover(IndexDefinition index, TableDefinition partition) {
        Catalog catalog = workspace.catalog();
        TableDefinition table = catalog.table(index.tableId());
        IndexDefinition changed = index.awaiting(Lists.without(
                partitionsOf(table, catalog),
                id -> id == partition.id() || !index.awaitedPartitions().contains(id)));
        workspace.replace(table, table.withAllIndexes(Lists.replacing(table.allIndexes(), index, changed)));

        PartitionOf place = table.partitionOf();
        IndexDefinition above =
                place == null ? null : catalog.table(place.parentId()).indexLike(index, table);
        if (above != null && changed.isValid()) {
            cover(above, table);
        }
    }

    private IndexDefinition locked(WrittenName name) {
        Relation relation = Objects.requireNonNull(new Lookup(workspace).lockedRelation(name, false));
        Lookup.requireKind(relation, Definition.ObjectKind.INDEX);
        return (IndexDefinition) relation;
    }

    private static List<Long> partitionsOf(TableDefinition table, Catalog catalog) {
        return Lists.map(
                catalog.treeOf(table).partitions().all(),
                partition -> partition.table().id());
    }
}
