package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.SequenceOptions;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CREATE SEQUENCE and ALTER SEQUENCE, and the ties between sequences and columns. */
final class Sequences {
    private static final long NO_OWNER = 0;

    private final Workspace workspace;

    Sequences(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<SequenceDefinition> ownedBy(TableDefinition table, Catalog catalog) {
        return Lists.only(catalog.dependentsOf(table.id()), SequenceDefinition.class);
    }

    static List<SequenceDefinition> ownedBy(TableDefinition table, ColumnDefinition column, Catalog catalog) {
        return Lists.without(ownedBy(table, catalog), sequence -> sequence.ownerColumn() != column.id());
    }

    /** The sequence of an identity column. */
    static SequenceDefinition ofIdentity(TableDefinition table, ColumnDefinition column, Catalog catalog) {
        return ownedBy(table, column, catalog).stream()
                .filter(sequence -> column.usedByDefault().contains(sequence.id()))
                .findFirst()
                .orElseThrow();
    }

    void create(Definition.CreateSequence statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        if (NewNames.isFree(name, statement.ifNotExists(), workspace)) {
            SequenceRange range = SequenceRange.of(
                    type(statement.options(), BuiltinTypes.BIGINT),
                    statement.options().options());
            SequenceDefinition sequence = owned(
                    range.define(workspace.newId(), name, NO_OWNER, 0),
                    statement.options().owner());
            workspace.transaction().create(sequence);
            restartIfAsked(sequence, statement.options().options());
        }
    }

    SequenceDefinition createOwned(
            TableDefinition table, ColumnDefinition column, SequenceRange range, @Nullable WrittenName written) {
        String name = written != null
                ? written.name()
                : NewNames.choose(
                        table.name().name(),
                        List.of(column.name()),
                        "seq",
                        candidate -> workspace
                                .catalog()
                                .find(NewNames.beside(table, candidate))
                                .isPresent());
        SequenceDefinition sequence =
                range.define(workspace.newId(), NewNames.beside(table, name), table.id(), column.id());
        workspace.transaction().create(sequence);
        return sequence;
    }

    void alter(Definition.AlterSequence statement) {
        Relation relation = new Lookup(workspace).lockedRelation(statement.name(), statement.ifExists());
        if (relation == null) {
            return;
        }
        Lookup.requireKind(relation, Definition.ObjectKind.SEQUENCE);

        SequenceDefinition old = (SequenceDefinition) relation;
        if (statement.options().owner() != null && old.servesIdentity(workspace.catalog())) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("cannot change ownership of identity sequence");
        }
        change(old, statement.options());
    }

    void change(SequenceDefinition old, SequenceOptions options) {
        SequenceRange range =
                SequenceRange.changed(SequenceRange.of(old), type(options, old.type()), options.options());
        SequenceDefinition changed =
                owned(range.define(old.id(), old.name(), old.ownerTable(), old.ownerColumn()), options.owner());
        workspace.replace(old, changed);
        restartIfAsked(changed, options.options());
        range.requireHolds(workspace.transaction().positionOf(changed));
    }

    private SequenceDefinition owned(SequenceDefinition sequence, SequenceOptions.@Nullable Owner owner) {
        if (owner == null) {
            return sequence;
        }
        if (owner.table() == null) {
            return sequence.withOwner(NO_OWNER, 0);
        }
        TableDefinition table = new Lookup(workspace).lockedTable(owner.table());
        return sequence.withOwner(
                table.id(), Columns.named(table, owner.column()).id());
    }

    private void restartIfAsked(SequenceDefinition sequence, List<Option> options) {
        Option restart = OptionList.byName(options).get("restart");
        if (restart != null) {
            workspace.transaction().restart(sequence, SequenceRange.of(sequence).restartValue(restart));
        }
    }

    private SqlType type(SequenceOptions options, SqlType otherwise) {
        return options.type() == null ? otherwise : workspace.binder().resolve(options.type());
    }
}
