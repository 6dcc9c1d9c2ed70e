package io.skein.core.transaction;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The tables that a serializable transaction has read. If none has changed when it commits, it might as well have run at that
 * moment. One that writes nothing needs no test, since it might as well have run when it took its snapshot.
 */
final class ReadTables {
    private final Set<Long> tables = ConcurrentHashMap.newKeySet();

    /** Any thread may call it. */
    void add(long id) {
        tables.add(id);
    }

    /** To be called while no other commit can come between. */
    void requireUnchanged(Readers.Pin snapshot, Contents committed) {
        boolean changed = tables.stream().anyMatch(id -> hasChanged(id, snapshot, committed));
        if (changed || hasOtherPartitions(snapshot.contents.catalog(), committed.catalog())) {
            throw SqlState.SERIALIZATION_FAILURE.error(
                    "could not serialize access due to read/write dependencies among transactions");
        }
    }

    private static boolean hasChanged(long id, Readers.Pin snapshot, Contents committed) {
        SharedTable table = committed.tables().get(id);
        if (table == null || table != snapshot.contents.tables().get(id)) {
            return table != snapshot.contents.tables().get(id);
        }
        synchronized (table) {
            return table.stored.lastCommit() > snapshot.commit;
        }
    }

    /** A scan of a partitioned table notes only the leaves that it has found, so any new leaf might have been one. */
    private static boolean hasOtherPartitions(Catalog then, Catalog now) {
        return then.version() != now.version()
                && Lists.only(now.relations(), TableDefinition.class).stream()
                        .anyMatch(table -> table.partitionOf() != null
                                && !(then.find(table.id()).orElse(null) instanceof TableDefinition old
                                        && table.partitionOf().equals(old.partitionOf())));
    }
}
