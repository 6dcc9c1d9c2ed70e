package io.skein.core.transaction;

import io.skein.core.catalog.TableDefinition;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a transaction changes, in its place in the order of commits.
 *
 * @param before the contents as of the commit before
 * @param after with the catalog changes applied
 * @param writeSets of the tables whose storage is part of those
 */
record Commit(
        long number, Contents before, Contents after, List<CatalogChange> catalogChanges, List<WriteSet> writeSets) {

    /** Installs the changes, which no reader sees yet, and then shows them all at once. */
    void publish(Readers readers, Compactor compactor) {
        List<Runnable> garbage = new ArrayList<>();
        for (CatalogChange change : catalogChanges) {
            redefine(change.relationId(), garbage);
        }
        for (WriteSet writeSet : writeSets) {
            SharedTable table = writeSet.table();
            synchronized (table) {
                table.stored.install(writeSet.changes(), number);
                compactor.review(table, number);
            }
        }
        readers.publish(number, after);
        garbage.forEach(readers::retire);
    }

    private void redefine(long id, List<Runnable> garbage) {
        SharedTable old = before.tables().get(id);
        SharedTable table = after.tables().get(id);
        if (old != null && old != table) {
            synchronized (old) {
                if (old.definition != null) {
                    old.definition = null;
                    garbage.add(old.stored::free);
                }
            }
        }
        if (table != null) {
            TableDefinition definition = after.catalog().table(id);
            synchronized (table) {
                table.definition = definition;
                table.definedAt = number;
                table.stored.defineIndexes(definition).forEach(index -> garbage.add(index::free));
            }
        }
    }
}
