package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ColumnDefinition.Identity;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.SequenceOptions;

/** Makes a column an identity column, changes how it counts, or makes it an ordinary one again. */
final class IdentityAlteration {
    private final Workspace workspace;
    private final TableDefinition table;
    private final ColumnDefinition column;

    IdentityAlteration(Workspace workspace, TableDefinition table, Identifier column) {
        this.workspace = workspace;
        this.table = table;
        this.column = Columns.named(table, column);
    }

    void add(Alteration.AddIdentity add) {
        if (!column.notNull() || column.defaultValue() != null || column.isGenerated()) {
            throw unfit("must be NOT NULL and have no default before identity can be added");
        }
        replace(new Columns(workspace).withIdentity(table, column, add.identity()));
    }

    void set(Alteration.SetIdentity set) {
        if (new Lookup(workspace).lockedAgain(sequence()) instanceof SequenceDefinition sequence) {
            new Sequences(workspace).change(sequence, new SequenceOptions(null, set.options(), null, null));
        }
        if (set.always() != null) {
            replace(column.withIdentity(Columns.identityKind(set.always())));
        }
    }

    void drop(boolean ifExists) {
        if (column.identity() != Identity.NONE || !ifExists) {
            SequenceDefinition sequence = sequence();
            replace(column.withDefault(null).withIdentity(Identity.NONE));
            for (PartitionTree partition :
                    workspace.catalog().treeOf(table).partitions().all()) {
                new Inheritance(workspace).dropDefault(partition.table(), column);
            }
            new Removal(workspace, false).remove(sequence);
        }
    }

    private SequenceDefinition sequence() {
        if (column.identity() == Identity.NONE) {
            throw unfit("is not an identity column");
        }
        return Sequences.ofIdentity(table, column, workspace.catalog());
    }

    private void replace(ColumnDefinition changed) {
        workspace.replace(table, Columns.replace(table, changed));
    }

    private SqlError unfit(String problem) {
        return SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                "column \"%s\" of relation \"%s\" %s", column.name(), table.name(), problem);
    }
}
