package io.skein.exec.command.reshape;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexDefinition.Kind;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.List;

/**
 * An index that a subscription keeps on a table, so that the stream finds rows without a scan. It makes no other constraints,
 * since they would only stop the stream when the publisher relaxes them.
 */
record ReplicaKey(Kind kind, List<String> columns) {
    /** Gives a table that the subscription has made the publisher's keys. */
    static void follow(Counterpart table, ReplicaDdl ddl) {
        keep(of(table.published), table, table.id(), ddl);
    }

    /** Gives a table of the user's, or a partition of it, a plain index for each key that no index of the user's serves. */
    static void supplement(Counterpart table, long leafId, ReplicaDdl ddl) {
        TableDefinition leaf = ddl.table(leafId);
        List<ReplicaKey> own = leaf.indexes().stream()
                .filter(index -> !table.madeKeys.contains(index.id()))
                .map(index -> of(index, leaf))
                .toList();
        List<ReplicaKey> wanted = of(table.published).stream()
                .filter(key -> table.published.published() && own.stream().noneMatch(key::isServedBy))
                .map(key -> new ReplicaKey(Kind.PLAIN, key.columns))
                .toList();
        keep(wanted, table, leafId, ddl);
    }

    /** Drops the subscription's other indexes from a table, and adds those of these that are missing. */
    private static void keep(List<ReplicaKey> wanted, Counterpart owner, long id, ReplicaDdl ddl) {
        ddl.edit(
                id,
                local -> local.withIndexes(Lists.without(
                        local.indexes(),
                        index -> owner.madeKeys.contains(index.id()) && !wanted.contains(of(index, local)))));
        for (ReplicaKey key : wanted) {
            if (!key.isIn(ddl.table(id))) {
                ddl.edit(id, local -> ddl.withKey(local, key.columns, key.kind));
                List<IndexDefinition> indexes = ddl.table(id).indexes();
                owner.madeKeys.add(indexes.get(indexes.size() - 1).id());
            }
        }
    }

    private static List<ReplicaKey> of(PublishedRelation table) {
        if (!table.keys().isEmpty()) {
            return Lists.map(
                    table.keys(),
                    key -> new ReplicaKey(
                            key.primary() ? Kind.PRIMARY_KEY : Kind.UNIQUE_CONSTRAINT, table.namesOf(key.columns())));
        }
        // A root may have its keys on its leaves. They are not unique across leaves, but spare each update a scan.
        List<Integer> identity = table.sharedIdentity();
        boolean selective =
                !identity.isEmpty() && identity.size() < table.columns().size();
        return selective ? List.of(new ReplicaKey(Kind.PLAIN, table.namesOf(identity))) : List.of();
    }

    private static ReplicaKey of(IndexDefinition index, TableDefinition table) {
        return new ReplicaKey(
                index.kind(),
                Lists.map(index.keys(), key -> table.column(key.column()).name()));
    }

    private boolean isServedBy(ReplicaKey index) {
        return columns.containsAll(index.columns) && (index.kind != Kind.PLAIN || index.columns.containsAll(columns));
    }

    /** A table can have only one primary key, so the user's takes the place of this. */
    private boolean isIn(TableDefinition table) {
        return kind == Kind.PRIMARY_KEY
                ? table.primaryKey().isPresent()
                : table.indexes().stream().anyMatch(index -> equals(of(index, table)));
    }
}
