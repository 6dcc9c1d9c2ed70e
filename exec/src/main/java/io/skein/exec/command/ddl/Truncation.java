package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.FromItem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** TRUNCATE. */
final class Truncation {
    private final Workspace workspace;
    private final Lookup lookup;

    Truncation(Workspace workspace) {
        this.workspace = workspace;
        this.lookup = new Lookup(workspace);
    }

    void truncate(Definition.Truncate statement) {
        Map<Long, TableDefinition> tables = new LinkedHashMap<>();
        for (FromItem.Table named : statement.tables()) {
            TableDefinition table = lookup.lockedTable(named.name());
            if (named.only() && table.isPartitioned()) {
                throw SqlState.WRONG_OBJECT_TYPE.error("cannot truncate only partitioned table \"%s\"", table.name());
            }
            if (!named.only()) {
                workspace.catalog().requireChildless(table);
            }
            lookup.lockedWithPartitions(table).forEach(each -> tables.put(each.id(), each));
        }
        List.copyOf(tables.values()).forEach(table -> addReferrers(table, tables, statement.cascade()));
        for (TableDefinition table : tables.values()) {
            workspace.catalog().requireUnsubscribed(table);
            table.requireWritable();
            workspace.requireNothingDeferred(table);
            if (!table.isPartitioned()) {
                workspace.transaction().truncate(table);
            }
            if (statement.restartIdentity()) {
                Sequences.ownedBy(table, workspace.catalog())
                        .forEach(sequence -> workspace.transaction().restart(sequence, sequence.start()));
            }
        }
    }

    private void addReferrers(TableDefinition parent, Map<Long, TableDefinition> tables, boolean cascade) {
        for (Catalog.Reference reference : workspace.catalog().referencesToRowsOf(parent)) {
            if (tables.containsKey(reference.table().id())) {
                continue;
            }
            if (!cascade) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "cannot truncate table \"%s\" without table \"%s\", which references it",
                        parent.name(), reference.table().name());
            }
            if (lookup.lockedAgain(reference.table()) instanceof TableDefinition child) {
                tables.put(child.id(), child);
                addReferrers(child, tables, true);
            }
        }
    }
}
