package io.skein.exec.command.reshape;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.IndexDefinition.Kind;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.List;

/**
 * An index that a table which the subscription has made is to have. It gets no other constraints, since they would only stop
 * the stream when the publisher relaxes them.
 */
record ReplicaKey(Kind kind, List<String> columns) {
    /** Drops the keys that the publisher no longer has, and adds those that are missing. */
    static void follow(Counterpart table, ReplicaDdl ddl) {
        List<ReplicaKey> wanted = of(table.published);
        ddl.edit(
                table.id(),
                local -> local.withIndexes(Lists.without(
                        local.indexes(),
                        index -> table.madeKeys.contains(index.id()) && !wanted.contains(of(index, local)))));
        for (ReplicaKey key : wanted) {
            if (!key.isIn(ddl.table(table.id()))) {
                ddl.edit(table.id(), local -> ddl.withKey(local, key.columns, key.kind));
                List<IndexDefinition> indexes = ddl.table(table.id()).indexes();
                table.madeKeys.add(indexes.get(indexes.size() - 1).id());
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

    /** A table can have only one primary key, so the user's takes the place of this. */
    private boolean isIn(TableDefinition table) {
        return kind == Kind.PRIMARY_KEY
                ? table.primaryKey().isPresent()
                : table.indexes().stream().anyMatch(index -> equals(of(index, table)));
    }
}
