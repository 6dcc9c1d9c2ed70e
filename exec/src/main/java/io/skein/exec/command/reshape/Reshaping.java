package io.skein.exec.command.reshape;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.exec.command.ddl.LostConstraint;
import io.skein.exec.command.ddl.MirroredTypes;
import io.skein.exec.command.ddl.ReplicaDdl;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.replication.Reshaped;
import io.skein.exec.replication.drift.Drift;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entry to this package: takes a subscription's local tables from one mirror to the next. */
public final class Reshaping {
    private final ReplicaDdl ddl;
    private final Mirror before;
    private final PublishedSchema now;
    private final MirroredTypes types;

    /** The ids of the local tables that stand for the publisher's. */
    private final Set<Long> mirrored = new HashSet<>();

    /** The names of the columns that a tree of partitions relies on, as they were before any change. */
    private record Reliance(Set<String> partitionKeys, Set<String> needed) {}

    public Reshaping(Workspace workspace, Mirror before, PublishedSchema now) {
        this.ddl = new ReplicaDdl(workspace);
        this.before = before;
        this.now = now;
        this.types = new MirroredTypes(workspace, before, now);
    }

    /** @param copying the OIDs of the tables that the transaction is about to copy, which are emptied and count as ready */
    public Reshaped run(long subscriptionId, Set<Long> copying) {
        types.follow();
        TableMatching matching = new TableMatching(ddl, subscriptionId, before, now, copying);
        Map<Long, Mirror.Table> entries = new Departures(ddl, before, now).run(matching.chooseKnownTables());
        matching.settleNames();
        List<Counterpart> tables = matching.counterparts();
        tables.forEach(table -> mirrored.add(table.id()));

        Families families = new Families(ddl, before, tables);
        Map<Long, Set<String>> indexed = indexedColumns(tables);
        families.loosen();
        Map<Long, Set<String>> partitionKeys = partitionKeys(tables);
        for (Counterpart table : tables) {
            Set<String> keys = partitionKeys.getOrDefault(table.id(), Set.of());
            Set<String> needed = new HashSet<>(indexed.getOrDefault(table.id(), Set.of()));
            needed.addAll(keys);
            reshape(table, families.parentOf(table), new Reliance(keys, needed));
            families.place(table);
        }
        families.complete();
        // A foreign key may join two of the tables, so it is looked at only when both are final.
        tables.forEach(table -> ddl.dropBrokenForeignKeys(table.id()));
        new ViewRelinking(ddl, tables).run();

        tables.forEach(table -> entries.put(table.published.oid(), table.toEntry(ddl.catalog())));
        return new Reshaped(new Mirror(now, entries, types.finish()), Lists.map(ddl.losses(), this::eventOf));
    }

    /** The table may be one of the user's alone, which has no OID. */
    private Drift.Event eventOf(LostConstraint loss) {
        return new Drift.Event(0, ddl.table(loss.tableId()).name(), Drift.Outcome.IN_PLACE, loss.description());
    }

    private void reshape(Counterpart table, @Nullable TableDefinition parent, Reliance reliance) {
        boolean becomesParent = table.joins && !table.published.published();
        List<Long> leaves = table.emptied || becomesParent ? leavesOf(table) : List.of();
        if (table.joins || table.entry.state() == Mirror.State.COPYING) {
            leaves.forEach(leaf -> requireNoOwnRows(leaf, table));
        }
        Map<Long, Integer> nextColumnIds = new HashMap<>();
        leaves.forEach(leaf -> nextColumnIds.put(leaf, ddl.table(leaf).nextColumnId()));
        // The old rows go first, since no index could be built on them under other types.
        leaves.forEach(leaf -> ddl.transaction().truncateForLaterReaders(ddl.table(leaf)));
        Set<String> made = migrateColumns(table, table.id(), parent, reliance);
        table.madeColumns.clear();
        table.madeColumns.addAll(made);
        if (table.entry.made()) {
            ReplicaKey.follow(table, ddl);
        } else {
            leavesOf(table).forEach(leaf -> ReplicaKey.supplement(table, leaf, ddl));
        }
        // A transaction that began earlier must not read the old rows, which lack the values of a new column.
        nextColumnIds.forEach((leaf, next) -> {
            if (ddl.table(leaf).nextColumnId() != next && !table.joins) {
                ddl.transaction().beginFilling(ddl.table(leaf), next);
            }
        });
    }

    /** Also those of the partitions that the user has made. Returns the names of the columns that the subscription made. */
    private Set<String> migrateColumns(
            Counterpart owner, long id, @Nullable TableDefinition parent, Reliance reliance) {
        Set<String> made = new HashSet<>();
        ddl.edit(id, table -> {
            ColumnTyping typing = new ColumnTyping(types, owner, table, parent, reliance.partitionKeys);
            ColumnMigration migration = new ColumnMigration(owner, table, typing, reliance.needed, ddl);
            made.addAll(migration.madeColumns());
            return migration.result();
        });
        ddl.dropBrokenChecks(id);
        for (PartitionTree partition :
                ddl.catalog().treeOf(ddl.table(id)).partitions().all()) {
            if (!mirrored.contains(partition.tableId())) {
                migrateColumns(owner, partition.tableId(), ddl.table(id), reliance);
            }
        }
        return made;
    }

    /** The local tables that hold a table's rows. The partitions of a parent that is not published answer for themselves. */
    private List<Long> leavesOf(Counterpart table) {
        TableDefinition local = ddl.table(table.id());
        List<TableDefinition> tree =
                table.published.published() ? ddl.catalog().treeOf(local).tables() : List.of(local);
        return Lists.map(Lists.without(tree, TableDefinition::isPartitioned), TableDefinition::id);
    }

    private void requireNoOwnRows(long leaf, Counterpart table) {
        ddl.transaction().lockExclusively(leaf);
        if (ddl.transaction().rowCount(leaf) > 0) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "cannot copy table \"%s\", because the local table \"%s\" has rows of its own; empty it or rename it",
                    table.published.name(), ddl.table(leaf).name());
        }
    }

    /** By a table's id, the columns of the user's indexes on any table of its tree. */
    private Map<Long, Set<String>> indexedColumns(List<Counterpart> tables) {
        Set<Long> madeKeys = new HashSet<>();
        tables.forEach(table -> madeKeys.addAll(table.madeKeys));
        return byTree(
                tables,
                member -> member.indexes().stream()
                        .filter(index -> !madeKeys.contains(index.id()))
                        .flatMap(index -> index.keys().stream())
                        .map(key -> member.column(key.column()).name())
                        .toList());
    }

    /** By a table's id, the columns that any table of its tree is partitioned by. */
    private Map<Long, Set<String>> partitionKeys(List<Counterpart> tables) {
        return byTree(tables, member -> ddl.catalog().treeOf(member).key());
    }

    private Map<Long, Set<String>> byTree(List<Counterpart> tables, Function<TableDefinition, List<String>> columns) {
        Map<Long, Set<String>> found = new HashMap<>();
        for (TableDefinition root : Families.rootsOf(tables, ddl)) {
            Set<String> names = new HashSet<>();
            for (TableDefinition member : ddl.catalog().treeOf(root).tables()) {
                names.addAll(columns.apply(member));
                found.put(member.id(), names);
            }
        }
        return found;
    }
}
