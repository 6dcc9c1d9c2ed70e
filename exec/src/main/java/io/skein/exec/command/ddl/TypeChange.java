package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Expression;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * All changes of type that one ALTER TABLE makes, in a table and its partitions. A working column is filled for each, and
 * later takes the old one's place, name and duties. Constraints are tested last, since one may span several such columns.
 */
final class TypeChange {
    /** No identifier holds a NUL, so a name that starts with one is no column of the user's. */
    private static final String WORKING_PREFIX = "\0";

    private final Workspace workspace;
    private final long tableId;
    private final List<Alteration.SetType> changes;

    /** Each table that has changed, with only those constraints of its old definition that need no new test. */
    private final Map<Long, TableDefinition> proven = new LinkedHashMap<>();

    TypeChange(Workspace workspace, long tableId, List<Alteration.SetType> changes) {
        this.workspace = workspace;
        this.tableId = tableId;
        this.changes = changes;
    }

    void fill(boolean only) {
        for (Alteration.SetType set : changes) {
            List<TableDefinition> family = family();
            PartitionAlteration.requireAllowed(family.get(0), set);
            if (only && family.size() > 1) {
                throw PartitionAlteration.notOnOnly(family.get(0));
            }
            family.forEach(table -> fill(table, set));
        }
    }

    void complete() {
        for (Alteration.SetType set : changes) {
            family().forEach(table -> succeed(workspace.table(table.id()), set));
        }
        // A foreign key searches the indexes of other tables, so it is tested once all of those are built.
        Validation validation = new Validation(workspace);
        proven.forEach((id, before) -> {
            TableDefinition table = workspace.table(id);
            validation.validate(before.withForeignKeys(table.foreignKeys()), table);
        });
        proven.forEach((id, before) -> {
            TableDefinition table = workspace.table(id);
            for (ForeignKey key : table.foreignKeys()) {
                Constraints.requireComparable(table, key, workspace.table(key.referencedTable()));
            }
            validation.validate(table.withForeignKeys(before.foreignKeys()), table);
        });
    }

    private List<TableDefinition> family() {
        return new Lookup(workspace).lockedWithPartitions(workspace.table(tableId));
    }

    private void fill(TableDefinition table, Alteration.SetType set) {
        ColumnDefinition old = Columns.named(table, set.column());
        PartitionAlteration.requireNotInKey(table, old);
        if (GeneratedColumns.reading(table, old).stream().anyMatch(reader -> !reader.isHidden())) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "cannot alter type of column \"%s\", which a generated column uses", old.name());
        }
        if (old.isGenerated() && set.using() != null) {
            throw SqlState.INVALID_COLUMN_DEFINITION.error(
                    "cannot specify USING when altering type of generated column \"%s\"", old.name());
        }
        String working = WORKING_PREFIX + old.name();
        if (table.positionOf(working) >= 0) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error("cannot alter type of column \"%s\" twice", old.name());
        }
        TableDefinition both = Columns.append(
                table, new Columns(workspace).collated(table, working, workspace.resolve(set.type()), set.collation()));
        workspace.replace(table, both);
        Expression itself =
                new Expression.ColumnReference(List.of(old.name()), set.column().position());
        Expression value = old.generation() == null
                ? Objects.requireNonNullElse(set.using(), itself)
                : Parser.parseExpression(old.generation().expression().text());
        new ColumnRewriting(workspace).assign(both, Map.of(working, value));
    }

    private void succeed(TableDefinition table, Alteration.SetType set) {
        ColumnDefinition old = Columns.named(table, set.column());
        if (!Views.using(table, old, workspace.catalog()).isEmpty()) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "cannot alter type of column \"%s\", which a view uses", old.name());
        }
        ColumnDefinition working = table.column(WORKING_PREFIX + old.name());
        ColumnDefinition column = working.withName(old.name())
                .withNotNull(old.notNull())
                .withDefault(old.defaultValue())
                .withIdentity(old.identity())
                .withGeneration(old.generation());
        if (old.defaultValue() != null) {
            workspace
                    .binder()
                    .bindDefault(Parser.parseExpression(old.defaultValue().text()), old.name(), column.type());
        }
        UnaryOperator<List<Integer>> moved = ids -> Lists.replacing(ids, old.id(), column.id());

        TableDefinition before = proven.getOrDefault(
                table.id(),
                table.withColumns(
                        Lists.without(table.columns(), each -> each.name().startsWith(WORKING_PREFIX))));
        proven.put(
                table.id(),
                before.withChecks(Lists.without(before.checks(), check -> Constraints.reads(check.condition(), old))));
        workspace.replace(
                table,
                table.withColumns(Lists.replacing(Lists.without(table.columns(), working::equals), old, column))
                        .withChecks(checksAfter(table, old, column.type()))
                        .withAllIndexes(Lists.map(table.allIndexes(), index -> movedIndex(index, old, column)))
                        .withForeignKeys(Lists.map(
                                table.foreignKeys(), key -> key.withColumns(moved, UnaryOperator.identity()))));
        new HiddenColumns(workspace).retype(table.id(), column);
        moveSequences(table, old, column);
        moveReferences(table, moved);
    }

    /** A check compares a varchar as text, and as in PostgreSQL it goes on doing so when the column is no string any more. */
    private static List<TableDefinition.Check> checksAfter(TableDefinition table, ColumnDefinition old, SqlType type) {
        return old.type().kind() == TypeKind.VARCHAR && !type.kind().isText()
                ? Constraints.replacing(table, old, "(" + SqlText.identifier(old.name()) + ")::text")
                : table.checks();
    }

    private void moveSequences(TableDefinition table, ColumnDefinition old, ColumnDefinition column) {
        for (SequenceDefinition sequence : Sequences.ownedBy(table, old, workspace.catalog())) {
            boolean identity = old.identity() != ColumnDefinition.Identity.NONE
                    && old.usedByDefault().contains(sequence.id());
            SequenceRange range = identity
                    ? SequenceRange.of(sequence).retyped(old.type(), column.type())
                    : SequenceRange.of(sequence);
            workspace.replace(sequence, range.define(sequence.id(), sequence.name(), table.id(), column.id()));
        }
    }

    private void moveReferences(TableDefinition table, UnaryOperator<List<Integer>> moved) {
        for (Catalog.Reference reference : workspace.catalog().referencesTo(table.id())) {
            ForeignKey key = reference.key();
            ForeignKey following = key.withColumns(UnaryOperator.identity(), moved);
            if (!following.equals(key)
                    && new Lookup(workspace).lockedAgain(reference.table()) instanceof TableDefinition child) {
                proven.putIfAbsent(child.id(), child);
                workspace.replace(child, child.withForeignKeys(Lists.replacing(child.foreignKeys(), key, following)));
            }
        }
    }

    /** An index on the old column gives way to a new one of the same name. */
    private IndexDefinition movedIndex(IndexDefinition index, ColumnDefinition old, ColumnDefinition column) {
        if (!index.columns().contains(old.id())) {
            return index;
        }
        if (index.isBuilt() && Indexes.columnsOf(index).contains(old.id())) {
            Indexes.requireIndexable(List.of(column));
        }
        return index.rebuilt(workspace.newId(), id -> id == old.id() ? column.id() : id);
    }
}
