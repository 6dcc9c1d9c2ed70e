package io.skein.exec.command.reshape;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.TableDefinition;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Drops or sets aside the local tables that no longer stand for one of the publisher's. */
final class Departures {
    private final ReplicaDdl ddl;
    private final Mirror before;
    private final PublishedSchema now;

    Departures(ReplicaDdl ddl, Mirror before, PublishedSchema now) {
        this.ddl = ddl;
        this.before = before;
        this.now = now;
    }

    /** Returns those that stay, by their OIDs. One whose OID is unknown or in use again goes by its negated id. */
    Map<Long, Mirror.Table> run(Map<Long, Mirror.Table> departing) {
        Map<Long, Mirror.Table> left = new HashMap<>();
        before.unidentified().values().forEach(table -> left.put(-table.id(), table.withState(Mirror.State.LEFT)));
        // Partitions go first, since a parent can be dropped only once it has none.
        Comparator<Map.Entry<Long, Mirror.Table>> byDepth = Comparator.comparingInt(entry ->
                ddl.catalog().ancestorsOf(ddl.table(entry.getValue().id())).size());
        Set<Long> keepingPartitions = departing.entrySet().stream()
                .filter(entry -> now.unpublished().contains(entry.getKey()))
                .map(entry -> entry.getValue().id())
                .collect(Collectors.toSet());
        Set<Long> following = before.allTables().map(Mirror.Table::id).collect(Collectors.toCollection(HashSet::new));
        departing.values().forEach(table -> following.remove(table.id()));
        for (var entry :
                departing.entrySet().stream().sorted(byDepth.reversed()).toList()) {
            long oid = entry.getKey();
            Mirror.Table table = entry.getValue();
            // Either the publisher has dropped it, or its table has taken another local one along with that one's name.
            if (!now.unpublished().contains(oid) && isDisposable(table)) {
                ddl.transaction().drop(ddl.table(table.id()));
                continue;
            }
            PartitionOf place = ddl.table(table.id()).partitionOf();
            if (place != null && before.has(place.parentId()) && !keepingPartitions.contains(place.parentId())) {
                ddl.edit(table.id(), partition -> partition.withPartitionOf(null));
            }
            // A child that still follows the publisher may have been detached, and may come to have other columns.
            ddl.edit(table.id(), parent -> parent.withChildren(Lists.without(parent.children(), following::contains)));
            left.put(now.relations().containsKey(oid) ? -table.id() : oid, table.withState(Mirror.State.LEFT));
        }
        return left;
    }

    /** Whether nothing of the user's or of another subscription's would go with it. A partition's copies of its parent's indexes are no loss. */
    private boolean isDisposable(Mirror.Table entry) {
        ddl.transaction().lockExclusively(entry.id());
        TableDefinition table = ddl.table(entry.id());
        PartitionOf place = table.partitionOf();
        TableDefinition parent = place == null ? null : ddl.table(place.parentId());
        return entry.made()
                && ddl.catalog().subscriptions().stream()
                                .filter(each -> each.feeds(table.id()))
                                .count()
                        == 1
                && table.indexes().stream()
                        .allMatch(index -> entry.madeKeys().contains(index.id())
                                || (parent != null && parent.indexLike(index, table) != null))
                && table.foreignKeys().size()
                        == (parent == null ? 0 : parent.foreignKeys().size())
                && ddl.catalog().treeOf(table).tables().size() == 1
                && ddl.catalog().dependentsOf(table.id()).stream().allMatch(dependent -> dependent.view() != null);
    }
}
