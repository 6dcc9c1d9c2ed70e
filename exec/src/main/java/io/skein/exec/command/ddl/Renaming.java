package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableDefinition.Check;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.ObjectKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Renames relations, types, columns and constraints. References go by id, but for the names in a check, which are rewritten. */
final class Renaming {
    private final Workspace workspace;

    Renaming(Workspace workspace) {
        this.workspace = workspace;
    }

    void rename(Definition.Rename statement) {
        if (statement.kind() == ObjectKind.SCHEMA || statement.kind() == ObjectKind.EXTENSION) {
            throw SqlError.unsupported("ALTER " + statement.kind());
        }
        if (statement.kind().isType()) {
            TypeDefinition type = new UserTypes(workspace).locked(statement.kind(), statement.name());
            renameType(type, NewNames.beside(type, statement.newName().name()));
            return;
        }
        Relation relation = new Lookup(workspace).lockedRelation(statement.name(), statement.ifExists());
        if (relation == null) {
            return;
        }
        // As in PostgreSQL, ALTER TABLE and ALTER INDEX rename a relation of any kind.
        if (statement.kind() != ObjectKind.TABLE && statement.kind() != ObjectKind.INDEX) {
            Lookup.requireKind(relation, statement.kind());
        }
        rename(relation, NewNames.beside(relation, statement.newName().name()));
    }

    /** SET SCHEMA. A table takes its indexes and the sequences that it owns along. */
    void move(Definition.SetSchema statement) {
        Lookup lookup = new Lookup(workspace);
        Relation relation = statement.kind().isType()
                ? new UserTypes(workspace).locked(statement.kind(), statement.name())
                : lookup.lockedRelation(statement.name(), statement.ifExists());
        if (relation == null) {
            return;
        }
        if ((statement.kind() != ObjectKind.TABLE && !statement.kind().isType())
                || relation instanceof IndexDefinition) {
            Lookup.requireKind(relation, statement.kind());
        }
        String schema = statement.schema().name();
        if (relation.name().isTemporary() || schema.startsWith(QualifiedName.TEMPORARY_SCHEMA)) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("cannot move objects into or out of temporary schemas");
        }
        if (relation instanceof SequenceDefinition sequence && sequence.ownerTable() != 0) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("cannot move an owned sequence into another schema");
        }

        List<Relation> parts = new ArrayList<>(relation.parts());
        if (relation instanceof TableDefinition table) {
            parts.addAll(Sequences.ownedBy(table, workspace.catalog()));
        }
        for (Relation part : parts) {
            Relation current = lookup.lockedAgain(part);
            if (current != null && !current.name().schema().equals(schema)) {
                rename(current, new QualifiedName(schema, current.name().name()));
            }
        }
    }

    void renameColumn(TableDefinition table, Alteration.RenameColumn rename) {
        ColumnDefinition column = Columns.named(table, rename.column());
        String name = rename.newName().name();
        Columns.requireFreeName(table, name);
        UnaryOperator<String> renaming = Constraints.replacing(column, SqlText.identifier(name));
        UnaryOperator<ColumnDefinition> following = each -> each.generation() == null
                ? each
                : each.withGeneration(each.generation().rewritten(sql -> sql.withText(renaming.apply(sql.text()))));
        TableDefinition renamed = Columns.replace(table, column.withName(name));
        workspace.replace(
                table,
                renamed.withColumns(Lists.map(renamed.columns(), following))
                        .withChecks(Constraints.rewritten(table, renaming))
                        .withAllIndexes(Lists.map(
                                table.allIndexes(),
                                index -> index.traits().recorded() == null
                                        ? index
                                        : index.withTraits(index.traits()
                                                .withRecorded(index.traits()
                                                        .recorded()
                                                        .rewritten(renaming))))));
    }

    void renameColumn(ViewDefinition view, Alteration.RenameColumn rename) {
        String old = rename.column().name();
        if (!view.columnNames().contains(old)) {
            throw NameErrors.missingColumn(old, view.name());
        }
        List<String> names =
                Lists.replacing(view.columnNames(), old, rename.newName().name());
        NameErrors.requireDistinctColumns(names);
        workspace.replace(view, view.withColumnNames(names));
    }

    void renameConstraint(TableDefinition table, Alteration.RenameConstraint rename) {
        String old = rename.name().name();
        String name = rename.newName().name();
        if (!Constraints.has(table, old)) {
            throw Constraints.missing(table, rename.name());
        }
        Optional<IndexDefinition> key = Constraints.key(table, old);
        key.ifPresent(index -> rename(index, NewNames.beside(index, name)));
        Constraints.requireFreeName(table, name);
        if (key.isEmpty()) {
            List<Check> checks =
                    Lists.map(table.checks(), check -> check.name().equals(old) ? check.withName(name) : check);
            List<ForeignKey> keys = Lists.map(
                    table.foreignKeys(), foreign -> foreign.name().equals(old) ? foreign.withName(name) : foreign);
            workspace.replace(table, table.withChecks(checks).withForeignKeys(keys));
        }
    }

    private void renameType(TypeDefinition type, QualifiedName name) {
        if (name.equals(type.name())) {
            throw NameErrors.duplicateType(name);
        }
        workspace.replace(type, type.withName(name));
    }

    void rename(Relation relation, QualifiedName name) {
        if (relation instanceof TypeDefinition type) {
            renameType(type, name);
            return;
        }
        if (workspace.catalog().find(name).isPresent()) {
            throw NameErrors.duplicateRelation(name);
        }
        if (relation instanceof TableDefinition table) {
            List<Check> checks = Constraints.rewritten(table, text -> DefinitionText.renameRow(text, name.name()));
            workspace.replace(table, table.withName(name).withChecks(checks));
        } else if (relation instanceof ViewDefinition view) {
            workspace.replace(view, view.withName(name));
        } else if (relation instanceof IndexDefinition index) {
            TableDefinition table = workspace.table(index.tableId());
            workspace.requireNothingDeferred(table);

            workspace.replace(
                    table, table.withAllIndexes(Lists.replacing(table.allIndexes(), index, index.withName(name))));
        } else {
            workspace.replace(relation, ((SequenceDefinition) relation).withName(name));
        }
    }
}
