package io.skein.exec.command.reshape;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.key.SortKey;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts local tables below their parents. A parent is partitioned here too if its key assigns rows here as it does on the
 * publisher. Any other is a plain table whose queries include its children.
 */
final class Families {
    private final ReplicaDdl ddl;
    private final List<Counterpart> tables;
    private final Set<Long> wereMirrored;
    private final Map<Long, Counterpart> byOid = new HashMap<>();
    private final Map<Long, Counterpart> byId = new HashMap<>();

    /** @param tables each partition after its parent */
    Families(ReplicaDdl ddl, Mirror before, List<Counterpart> tables) {
        this.ddl = ddl;
        this.wereMirrored = before.allTables().map(Mirror.Table::id).collect(Collectors.toSet());
        this.tables = tables;
        for (Counterpart table : tables) {
            byOid.put(table.published.oid(), table);
            byId.put(table.id(), table);
        }
    }

    /** Undoes all that may have to change, so that no old bound is in the way of a new one, and no old key holds a column. */
    void loosen() {
        for (Counterpart table : tables) {
            PartitionOf place = ddl.table(table.id()).partitionOf();
            if (place != null && wereMirrored.contains(place.parentId()) && mayMove(table, place)) {
                ddl.edit(table.id(), partition -> partition.withPartitionOf(null));
            }
        }
        for (Counterpart table : tables) {
            // The key of the user's table is the user's own choice, unless its partitions came from the publisher.
            boolean keyFollows = table.entry.made() || (table.former != null && !table.former.published());
            if (keyFollows
                    && ddl.catalog()
                            .treeOf(ddl.table(table.id()))
                            .partitions()
                            .all()
                            .isEmpty()) {
                ddl.edit(table.id(), childless -> childless.withPartitionKey(null));
            }
        }
    }

    /** Partitions and attaches a table whose columns are final, as are those of the tables above it. */
    void place(Counterpart table) {
        PublishedRelation published = table.published;
        if (isPortable(published)) {
            ddl.edit(table.id(), local -> local.isPartitioned() ? local : partitionedLike(published, local));
        }
        TableDefinition parent = parentOf(table);
        if (parent != null && ddl.table(table.id()).partitionOf() == null) {
            ddl.attach(table.id(), parent.id(), Objects.requireNonNull(published.bound()));
        }
    }

    /** The local table that a table is, or is about to be, a partition of. */
    @Nullable
    TableDefinition parentOf(Counterpart table) {
        PartitionOf place = ddl.table(table.id()).partitionOf();
        if (place != null) {
            return ddl.table(place.parentId());
        }
        Counterpart parent = publishedParentOf(table);
        return parent != null && isPortable(parent.published) ? ddl.table(parent.id()) : null;
    }

    /** Once all tables are in place: lists the children, and makes the members of each tree of partitions alike. */
    void complete() {
        Map<Long, List<Long>> children = tables.stream()
                .filter(table -> ddl.table(table.id()).partitionOf() == null)
                .flatMap(table -> table.published.parents().stream().map(parent -> Map.entry(parent, table.id())))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        for (Counterpart table : tables) {
            List<Long> own = children.getOrDefault(table.published.oid(), List.of());
            // Another subscription may bring further children of the same parent.
            Predicate<Long> ours = child -> wereMirrored.contains(child) || byId.containsKey(child);
            ddl.edit(
                    table.id(),
                    parent -> parent.withChildren(Lists.concat(Lists.without(parent.children(), ours), own)));
        }
        rootsOf(tables, ddl).stream().filter(TableDefinition::isPartitioned).forEach(root -> align(root.id()));
    }

    /** The topmost table of each tree of partitions. A table that is no partition is its own. */
    static List<TableDefinition> rootsOf(List<Counterpart> tables, ReplicaDdl ddl) {
        return tables.stream()
                .map(table -> {
                    List<TableDefinition> above = ddl.catalog().ancestorsOf(ddl.table(table.id()));
                    return above.isEmpty()
                            ? table.id()
                            : above.get(above.size() - 1).id();
                })
                .distinct()
                .map(ddl::table)
                .toList();
    }

    /** An index can be unique across partitions only if it includes their key. */
    private TableDefinition partitionedLike(PublishedRelation published, TableDefinition table) {
        PublishedRelation.Partitioning partitioning = Objects.requireNonNull(published.partitioning());
        List<Integer> key = Lists.map(
                published.namesOf(partitioning.columns()),
                name -> table.column(name).id());
        return table.withPartitionKey(new PartitionKey(PartitionKey.Strategy.valueOf(partitioning.strategy()), key))
                .withIndexes(Lists.map(
                        table.indexes(),
                        index -> !index.isUnique()
                                        || Lists.map(index.keys(), SortKey::column)
                                                .containsAll(key)
                                ? index
                                : ddl.rebuilt(index, index.keys(), IndexDefinition.Kind.PLAIN)));
    }

    /** The tables of a tree must have the same columns, though the user's own and a column list may concern only some. */
    private void align(long rootId) {
        List<TableDefinition> tree = ddl.catalog().treeOf(ddl.table(rootId)).tables();
        Map<String, TableDefinition> owners = new LinkedHashMap<>();
        tree.forEach(member -> member.columns().forEach(column -> owners.putIfAbsent(column.name(), member)));
        for (TableDefinition member : tree) {
            owners.forEach((name, owner) -> {
                if (member.positionOf(name) < 0) {
                    share(owner, name, member.id());
                }
            });
            PartitionOf place = member.partitionOf();
            if (place != null) {
                ddl.inherit(member.id(), place.parentId());
            }
        }
    }

    private void share(TableDefinition owner, String name, long id) {
        ColumnDefinition model = owner.column(name);
        ddl.edit(
                id,
                table -> table.withColumns(Lists.plus(
                        table.columns(),
                        new ColumnDefinition(
                                table.nextColumnId(),
                                name,
                                model.type(),
                                false,
                                model.defaultValue(),
                                ColumnDefinition.Identity.NONE,
                                null,
                                model.collation()))));
        Counterpart giver = byId.get(owner.id());
        Counterpart taker = byId.get(id);
        if (giver != null && taker != null && giver.madeColumns.contains(name)) {
            taker.madeColumns.add(name);
        }
    }

    /** A partition of the user's keeps the user's bound for as long as the publisher's does not change. */
    private boolean mayMove(Counterpart table, PartitionOf place) {
        PublishedRelation former = table.former;
        Counterpart parent = publishedParentOf(table);
        if (former != null && !former.partition()) {
            return false;
        }
        return parent == null
                || parent.id() != place.parentId()
                || (former != null && !Objects.equals(former.bound(), table.published.bound()))
                || (parent.former != null && parent.former.oid() != parent.published.oid())
                || (table.entry.made() && table.emptied)
                || (!isPortable(parent.published) && (table.entry.made() || parent.entry.made()));
    }

    private @Nullable Counterpart publishedParentOf(Counterpart table) {
        return table.published.partition() ? byOid.get(table.published.parents().get(0)) : null;
    }

    /** A table that is published as the root of its partitions has their rows itself. */
    private static boolean isPortable(PublishedRelation table) {
        PublishedRelation.Partitioning key = table.partitioning();
        return key != null
                && key.portable()
                && !table.published()
                && key.columns().stream()
                        .allMatch(number -> table.column(number).isPresent());
    }
}
