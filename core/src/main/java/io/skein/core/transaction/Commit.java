package io.skein.core.transaction;

import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.TableChanges;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;

/**
 * All that a transaction changes, in its place in the order of commits.
 *
 * @param before the contents as of the commit before
 * @param after with the catalog changes applied
 * @param writes to the tables whose storage is part of those
 * @param sequences the ids of those that it has used
 */
record Commit(
        long number,
        Contents before,
        Contents after,
        List<CatalogChange> catalogChanges,
        List<Write> writes,
        List<Long> sequences) {
    /** The changes to one table, and the id that the first of their own rows gets. */
    record Write(long tableId, SharedTable table, long firstRow, TableChanges changes) {}

    /**
     * Installs the catalog changes, which no reader sees yet, and collects what frees the storage that goes once they are
     * published. If it fails, it can be repeated.
     */
    void installDefinitions(List<Runnable> garbage) {
        // Tables may change places with their parents, so no new link is made while an old one stands.
        for (CatalogChange change : catalogChanges) {
            SharedTable old = before.tables().get(change.relationId());
            if (old != null) {
                old.tally.setParent(null);
            }
        }
        for (CatalogChange change : catalogChanges) {
            redefine(change.relationId(), garbage);
        }
    }

    /** Installs the rows, after the definitions. If it fails, it can be repeated. */
    void installRows(Compactor compactor) {
        for (Write write : writes) {
            SharedTable table = write.table();
            synchronized (table) {
                table.stored.install(write.changes(), write.firstRow(), number);
                table.tally.setOwn(table.stored.rows());
                compactor.review(table, number);
            }
        }
    }

    /** What the log keeps of this commit: all but what concerns temporary relations. */
    Commit lastingPart() {
        Set<Long> created = catalogChanges.stream()
                .filter(change -> change instanceof CatalogChange.Define define
                        && define.relation().name().isTemporary())
                .map(CatalogChange::relationId)
                .collect(Collectors.toSet());
        LongPredicate lasts = id -> !created.contains(id) && !before.catalog().isTemporary(id);
        return new Commit(
                number,
                before,
                after,
                catalogChanges.stream()
                        .filter(change -> lasts.test(change.relationId()) && !isOfTemporarySchema(change))
                        .toList(),
                writes.stream().filter(write -> lasts.test(write.tableId())).toList(),
                sequences.stream().filter(lasts::test).toList());
    }

    boolean isEmpty() {
        return catalogChanges.isEmpty() && writes.isEmpty() && sequences.isEmpty();
    }

    private static boolean isOfTemporarySchema(CatalogChange change) {
        return (change instanceof CatalogChange.CreateSchema create && QualifiedName.isTemporary(create.name()))
                || (change instanceof CatalogChange.DropSchema drop && QualifiedName.isTemporary(drop.name()));
    }

    private void redefine(long id, List<Runnable> garbage) {
        SharedTable old = before.tables().get(id);
        SharedTable table = after.tables().get(id);
        if (old != null && old != table) {
            synchronized (old) {
                if (old.definition != null) {
                    garbage.add(old.stored::free);
                    old.definition = null;
                }
            }
        }
        if (table != null) {
            TableDefinition definition = after.catalog().table(id);
            PartitionOf place = definition.partitionOf();
            table.tally.setParent(
                    place == null ? null : Objects.requireNonNull(after.tables().get(place.parentId())).tally);
            synchronized (table) {
                table.definition = definition;
                table.definedAt = number;
                garbage.addAll(table.stored.defineIndexes(definition));
            }
        }
    }
}
