package io.skein.exec.session.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.syntax.Definition;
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
        statement.tables().stream().map(lookup::lockedTable).forEach(table -> tables.put(table.id(), table));
        List.copyOf(tables.values()).forEach(table -> addReferrers(table, tables, statement.cascade()));
        for (TableDefinition table : tables.values()) {
            workspace.transaction().truncate(table);
            if (statement.restartIdentity()) {
                Sequences.ownedBy(table, workspace.catalog())
                        .forEach(sequence -> workspace.transaction().restart(sequence, sequence.start()));
            }
        }
    }

    private void addReferrers(TableDefinition parent, Map<Long, TableDefinition> tables, boolean cascade) {
        for (Catalog.Reference reference : workspace.catalog().referencesTo(parent.id())) {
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
