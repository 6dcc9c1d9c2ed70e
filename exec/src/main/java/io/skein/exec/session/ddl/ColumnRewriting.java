package io.skein.exec.session.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.key.SortKey;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.TypeResolver;
import io.skein.planner.parse.DefinitionText;
import io.skein.planner.parse.Parser;
import io.skein.planner.syntax.Alteration;
import io.skein.planner.syntax.Expression;
import io.skein.planner.syntax.FromItem;
import io.skein.planner.syntax.Identifier;
import io.skein.planner.syntax.Modification;
import io.skein.planner.syntax.QualifiedName;
import java.util.List;
import java.util.Objects;

/** The alterations that give existing rows new values: adding a column with a default, and changing a column's type. */
final class ColumnRewriting {
    /** No identifier is empty, so this names no column of the user's. */
    private static final String WORKING_NAME = "";

    private final Workspace workspace;

    ColumnRewriting(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Adds the column with its default in every row. Unless that rules NULL out, the column is left nullable. */
    TableDefinition addFilled(TableDefinition table, ColumnDefinition column) {
        Expr value = workspace.binder().defaultOf(column);
        boolean differsByRow = value.volatility().compareTo(Volatility.STABLE) > 0;
        Object common = differsByRow ? null : workspace.evaluate(value);
        TableDefinition changed = Columns.append(
                table,
                new ColumnDefinition(
                        column.id(),
                        column.name(),
                        column.type(),
                        column.notNull() && common != null,
                        column.defaultValue(),
                        column.identity(),
                        common));
        workspace.transaction().replace(table, changed);
        if (differsByRow) {
            assign(changed, column.name(), new Expression.Default(SqlError.NO_POSITION));
        }
        return changed;
    }

    /** Fills a new column from the old one, and then gives it the old one's place, name and duties. */
    void retype(TableDefinition table, Alteration.SetType set) {
        ColumnDefinition old = Columns.named(table, set.column());
        PartitionAlteration.requireNotInKey(table, old);
        if (!Views.using(table, old, workspace.catalog()).isEmpty()) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "cannot alter type of column \"%s\", which a view uses", old.name());
        }
        SqlType type = TypeResolver.resolve(set.type());
        if (old.identity() != ColumnDefinition.Identity.NONE) {
            SequenceDefinition sequence = Sequences.ofIdentity(table, old, workspace.catalog());
            SequenceRange range = SequenceRange.of(sequence).retyped(old.type(), type);
            workspace
                    .transaction()
                    .replace(sequence, range.define(sequence.id(), sequence.name(), table.id(), old.id()));
        }
        if (old.defaultValue() != null) {
            workspace
                    .binder()
                    .bindDefault(Parser.parseExpression(old.defaultValue().text()), old.name(), type);
        }
        TableDefinition both = Columns.append(table, Columns.plain(table, WORKING_NAME, type));
        workspace.transaction().replace(table, both);
        Expression itself =
                new Expression.ColumnReference(List.of(old.name()), set.column().position());
        assign(both, WORKING_NAME, Objects.requireNonNullElse(set.using(), itself));
        ColumnDefinition column = new ColumnDefinition(
                table.nextColumnId(), old.name(), type, old.notNull(), old.defaultValue(), old.identity(), null);
        succeed(both, old, column);
    }

    private void succeed(TableDefinition both, ColumnDefinition old, ColumnDefinition column) {
        List<ColumnDefinition> columns =
                both.columns().subList(0, both.columns().size() - 1);
        TableDefinition changed = both.withColumns(Lists.replacing(columns, old, column))
                .withIndexes(Lists.map(both.indexes(), index -> moved(index, old, column)));
        changed = withKeysMoved(changed, both.id(), old, column);
        workspace.transaction().replace(both, changed);
        for (SequenceDefinition sequence : Sequences.ownedBy(both, old, workspace.catalog())) {
            workspace
                    .transaction()
                    .replace(
                            sequence,
                            SequenceRange.of(sequence).define(sequence.id(), sequence.name(), both.id(), column.id()));
        }
        // The checks on the column keep their text but not their meaning, so they count as new.
        validate(both.withChecks(Lists.without(both.checks(), check -> reads(check, old))), changed);
        for (Relation dependent : workspace.catalog().dependentsOf(both.id())) {
            if (dependent instanceof TableDefinition
                    && dependent.id() != both.id()
                    && new Lookup(workspace).lockedAgain(dependent) instanceof TableDefinition child) {
                TableDefinition following = withKeysMoved(child, both.id(), old, column);
                workspace.transaction().replace(child, following);
                validate(child, following);
            }
        }
    }

    static boolean reads(TableDefinition.Check check, ColumnDefinition column) {
        return DefinitionText.columnsOf(check.condition().text()).contains(column.name());
    }

    private void validate(TableDefinition before, TableDefinition table) {
        for (ForeignKey key : table.foreignKeys()) {
            Constraints.requireComparable(table, key, workspace.catalog().table(key.referencedTable()));
        }
        new Validation(workspace).validate(before, table);
    }

    /** An index on the old column gives way to a new one of the same name. */
    private IndexDefinition moved(IndexDefinition index, ColumnDefinition old, ColumnDefinition column) {
        if (!Indexes.columnsOf(index).contains(old.id())) {
            return index;
        }
        Indexes.requireIndexable(List.of(column));
        List<SortKey> keys = Lists.map(
                index.keys(),
                key -> key.column() == old.id() ? new SortKey(column.id(), key.descending(), key.nullsFirst()) : key);
        return new IndexDefinition(workspace.newId(), index.name(), index.tableId(), keys, index.kind());
    }

    private static TableDefinition withKeysMoved(
            TableDefinition table, long alteredTable, ColumnDefinition old, ColumnDefinition column) {
        return table.withForeignKeys(Lists.map(
                table.foreignKeys(),
                key -> new ForeignKey(
                        key.name(),
                        table.id() == alteredTable
                                ? Lists.replacing(key.columns(), old.id(), column.id())
                                : key.columns(),
                        key.referencedTable(),
                        key.referencedTable() == alteredTable
                                ? Lists.replacing(key.referencedColumns(), old.id(), column.id())
                                : key.referencedColumns(),
                        key.onDelete(),
                        key.onUpdate())));
    }

    private void assign(TableDefinition table, String column, Expression value) {
        // The partitions are altered after their parent, each with its own rows.
        if (table.isPartitioned()) {
            return;
        }
        workspace
                .transaction()
                .beginFilling(
                        table, table.columns().get(table.positionOf(column)).id());
        int position = SqlError.NO_POSITION;
        QualifiedName name =
                new QualifiedName(table.name().schema(), table.name().name(), position);
        Modification update = new Modification.Update(
                null,
                new FromItem.Table(name, false, null),
                List.of(new Modification.SetColumn(new Identifier(column, position), value)),
                List.of(),
                null,
                List.of(),
                position);
        workspace.run(workspace.plan(update));
    }
}
