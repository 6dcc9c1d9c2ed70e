package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Generation;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.Collation;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Sourced;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes and drops the {@linkplain Generation.Kind#HIDDEN hidden columns} that hold the expressions of indexes and partition
 * keys. Partitions must have the columns of their parent, so a whole family gets each one.
 */
final class HiddenColumns {
    private final Workspace workspace;

    HiddenColumns(Workspace workspace) {
        this.workspace = workspace;
    }

    /** A definition that is not in the catalog yet, with a column unless it has that. */
    static TableDefinition with(TableDefinition table, ColumnDefinition column) {
        return table.positionOf(column.name()) >= 0
                ? table
                : Columns.append(table, column.withId(table.nextColumnId()));
    }

    /**
     * The column that a key names, or else the hidden one that it needs, which the table may lack.
     *
     * @param predicate of a partial index. An expression may fail for the rows that it leaves out, and so is not computed there.
     */
    ColumnDefinition forKey(
            TableDefinition table, Sourced<Expression> key, @Nullable StoredSql predicate, String purpose) {
        Expression bare = key.node();
        while (bare instanceof Expression.Collate collate && Collation.named(collate.collation()) != null) {
            bare = collate.operand();
        }
        if (bare instanceof Expression.ColumnReference reference
                && reference.names().size() == 1) {
            return Columns.named(table, new Identifier(reference.names().get(0), reference.position()));
        }
        return column(
                table,
                new Generation(
                        Generation.Kind.HIDDEN,
                        new GeneratedColumns(workspace).define(table, key, purpose),
                        predicate));
    }

    /** The hidden column that is computed so. */
    ColumnDefinition column(TableDefinition table, Generation generation) {
        return Columns.plain(
                        table,
                        "",
                        workspace.binder().bindGeneration(generation, table).type())
                .withGeneration(generation);
    }

    /** Gives a column to a locked table and its relatives, unless they have it, and fills it. */
    void addToFamily(TableDefinition table, ColumnDefinition column) {
        if (table.positionOf(column.name()) >= 0) {
            return;
        }
        List<TableDefinition> family = family(table);
        family.forEach(member -> workspace.replace(member, with(member, column)));
        family.forEach(member -> new ColumnRewriting(workspace).generate(workspace.table(member.id()), column.name()));
    }

    /** Computes a table's anew, since a function that they call may have been replaced. */
    void recompute(TableDefinition table) {
        for (TableDefinition member : table.hiddenColumns().isEmpty() ? List.<TableDefinition>of() : family(table)) {
            member.hiddenColumns()
                    .forEach(column ->
                            new ColumnRewriting(workspace).generate(workspace.table(member.id()), column.name()));
        }
    }

    /** Drops those of a table's family that no key uses any more. */
    void dropUnused(long tableId) {
        if (!(workspace.catalog().find(tableId).orElse(null) instanceof TableDefinition table)
                || table.hiddenColumns().isEmpty()) {
            return;
        }
        List<TableDefinition> family = family(table);
        Set<String> used = family.stream()
                .flatMap(
                        member -> keyColumns(member).map(id -> member.column(id).name()))
                .collect(Collectors.toSet());
        for (TableDefinition member : family) {
            List<ColumnDefinition> kept =
                    Lists.without(member.columns(), column -> column.isHidden() && !used.contains(column.name()));
            if (kept.size() < member.columns().size()) {
                workspace.replace(member, member.withColumns(kept));
            }
        }
    }

    /** Computes anew, under new ids, those that read a column whose type has changed. Their indexes have yet to be built. */
    void retype(long tableId, ColumnDefinition changed) {
        for (ColumnDefinition old : GeneratedColumns.reading(workspace.table(tableId), changed)) {
            TableDefinition table = workspace.table(tableId);
            ColumnDefinition column = column(table, Objects.requireNonNull(old.generation()));
            Indexes.requireIndexable(List.of(column));
            TableDefinition swapped = table.withColumns(Lists.replacing(table.columns(), old, column));
            // An index that is not built must not be written to.
            TableDefinition filling = swapped.withIndexes(List.of());
            workspace.replace(table, filling);
            new ColumnRewriting(workspace).generate(filling, column.name());
            workspace.replace(
                    filling,
                    swapped.withIndexes(Lists.map(
                            table.indexes(),
                            index -> index.rebuilt(workspace.newId(), id -> id == old.id() ? column.id() : id))));
        }
    }

    private static Stream<Integer> keyColumns(TableDefinition table) {
        return Stream.concat(
                        table.indexes().stream().map(IndexDefinition::columns),
                        Stream.ofNullable(table.partitionKey()).map(PartitionKey::columns))
                .flatMap(List::stream);
    }

    private List<TableDefinition> family(TableDefinition table) {
        return new Lookup(workspace).lockedWithPartitions(workspace.catalog().rootOf(table));
    }
}
