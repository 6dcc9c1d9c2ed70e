package io.skein.exec.session.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableDefinition.Check;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.planner.parse.SqlText;
import io.skein.planner.syntax.Alteration;
import io.skein.planner.syntax.Definition;
import io.skein.planner.syntax.Definition.ObjectKind;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Renames relations, columns and constraints. Most references go by id; those in stored text are rewritten. */
final class Renaming {
    private final Workspace workspace;

    Renaming(Workspace workspace) {
        this.workspace = workspace;
    }

    void rename(Definition.Rename statement) {
        if (statement.kind() == ObjectKind.SCHEMA) {
            throw SqlError.unsupported("ALTER SCHEMA");
        }
        Relation relation = new Lookup(workspace).lockedRelation(statement.name(), statement.ifExists());
        if (relation == null) {
            return;
        }
        // As in PostgreSQL, ALTER TABLE and ALTER INDEX rename a relation of any kind.
        if (statement.kind() == ObjectKind.VIEW || statement.kind() == ObjectKind.SEQUENCE) {
            Lookup.requireKind(relation, statement.kind());
        }
        rename(relation, statement.newName().name());
    }

    void renameColumn(TableDefinition table, Alteration.RenameColumn rename) {
        ColumnDefinition column = Columns.named(table, rename.column());
        String name = rename.newName().name();
        Columns.requireFreeName(table, name);
        List<Check> checks = Lists.map(
                table.checks(),
                check -> new Check(
                        check.name(),
                        SqlText.renameColumns(check.condition(), old -> old.equals(column.name()) ? name : old)));
        workspace
                .transaction()
                .replace(
                        table,
                        Columns.replace(table, Columns.called(column, name)).withChecks(checks));
    }

    void renameConstraint(TableDefinition table, Alteration.RenameConstraint rename) {
        String old = rename.name().name();
        String name = rename.newName().name();
        if (!Constraints.has(table, old)) {
            throw Constraints.missing(table, rename.name());
        }
        Optional<IndexDefinition> key = Constraints.key(table, old);
        key.ifPresent(index -> rename(index, name));
        Constraints.requireFreeName(table, name);
        if (key.isEmpty()) {
            List<Check> checks = Lists.map(
                    table.checks(), check -> check.name().equals(old) ? new Check(name, check.condition()) : check);
            List<ForeignKey> keys = Lists.map(
                    table.foreignKeys(), foreign -> foreign.name().equals(old) ? renamed(foreign, name) : foreign);
            workspace.transaction().replace(table, table.withChecks(checks).withForeignKeys(keys));
        }
    }

    static ForeignKey renamed(ForeignKey key, String name) {
        return new ForeignKey(
                name, key.columns(), key.referencedTable(), key.referencedColumns(), key.onDelete(), key.onUpdate());
    }

    private void rename(Relation relation, String newName) {
        QualifiedName name = Names.beside(relation, newName);
        if (workspace.catalog().find(name).isPresent()) {
            throw Names.taken(name);
        }
        if (relation instanceof TableDefinition table) {
            workspace.transaction().replace(table, table.withName(name));
        } else if (relation instanceof ViewDefinition view) {
            workspace
                    .transaction()
                    .replace(
                            view,
                            new ViewDefinition(view.id(), name, view.columnNames(), view.query(), view.sources()));
        } else if (relation instanceof IndexDefinition index) {
            TableDefinition table = workspace.catalog().table(index.tableId());
            IndexDefinition renamed = new IndexDefinition(index.id(), name, table.id(), index.keys(), index.kind());
            workspace.transaction().replace(table, table.withIndexes(Lists.replacing(table.indexes(), index, renamed)));
        } else {
            renameSequence((SequenceDefinition) relation, name);
        }
    }

    private void renameSequence(SequenceDefinition sequence, QualifiedName name) {
        workspace
                .transaction()
                .replace(
                        sequence,
                        SequenceRange.of(sequence)
                                .define(sequence.id(), name, sequence.ownerTable(), sequence.ownerColumn()));
        UnaryOperator<String> renaming = old -> old.equals(Names.sql(sequence.name())) ? Names.sql(name) : old;
        for (TableDefinition user : Sequences.usersOf(sequence, workspace.catalog())) {
            if (new Lookup(workspace).lockedAgain(user) instanceof TableDefinition table) {
                List<ColumnDefinition> columns = Lists.map(table.columns(), column -> {
                    String value = column.defaultValue();
                    return value == null
                            ? column
                            : Columns.defaulting(column, SqlText.renameSequences(value, renaming));
                });
                workspace.transaction().replace(table, table.withColumns(columns));
            }
        }
    }
}
