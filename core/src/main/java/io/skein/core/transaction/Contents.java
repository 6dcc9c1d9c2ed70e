package io.skein.core.transaction;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.PersistentMap;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A catalog with the storage of its tables and sequences, and the positions of its subscriptions, by id. */
record Contents(
        Catalog catalog,
        PersistentMap<Long, SharedTable> tables,
        PersistentMap<Long, SequenceCounter> sequences,
        PersistentMap<Long, ReplicaProgress> positions) {
    static final Contents EMPTY =
            new Contents(Catalog.EMPTY, PersistentMap.empty(), PersistentMap.empty(), PersistentMap.empty());

    Contents with(Catalog changed) {
        return new Contents(changed, tables, sequences, positions);
    }

    Contents withTables(PersistentMap<Long, SharedTable> changed) {
        return new Contents(catalog, changed, sequences, positions);
    }

    Contents withSequences(PersistentMap<Long, SequenceCounter> changed) {
        return new Contents(catalog, tables, changed, positions);
    }

    Contents withPositions(PersistentMap<Long, ReplicaProgress> changed) {
        return new Contents(catalog, tables, sequences, changed);
    }

    ReplicaProgress progress(long subscriptionId) {
        return Objects.requireNonNullElse(positions.get(subscriptionId), ReplicaProgress.NONE);
    }

    /** That of every table. */
    List<SharedTable> storage() {
        return catalog.relations().stream()
                .filter(TableDefinition.class::isInstance)
                .map(table -> table((TableDefinition) table))
                .toList();
    }

    /** The storage of a table, which must still be as its user knows it. */
    SharedTable table(TableDefinition known) {
        requireCurrent(known);
        return Objects.requireNonNull(tables.get(known.id()));
    }

    /** Whether DDL has since put other rows in place of a table's, so that they have no versions as old as these contents. */
    boolean isRewrittenIn(Contents later, long tableId) {
        if (!(later.catalog.find(tableId).orElse(null) instanceof TableDefinition now)) {
            return false;
        }
        SharedTable storage = later.table(now);
        return catalog.find(tableId).or(() -> catalog.find(now.name())).orElse(null) instanceof TableDefinition was
                && (tables.get(was.id()) != storage
                        || storage.filledColumns.stream()
                                .anyMatch(id -> id >= was.nextColumnId() && id < now.nextColumnId()));
    }

    @SuppressWarnings("ReferenceEquality") // Nearly always it is the very same definition.
    void requireCurrent(Relation known) {
        Relation current = catalog.find(known.id()).orElse(null);
        if (current == null) {
            throw NameErrors.missingRelation(known.name());
        }
        if (current != known && !current.equals(known) && !isRearranged(current, known)) {
            throw SqlState.SERIALIZATION_FAILURE.error(
                    "could not serialize access due to a concurrent change of \"%s\"", known.name());
        }
    }

    /** A partition that is written through its parent has its columns in the parent's order. */
    private static boolean isRearranged(Relation current, Relation known) {
        return current instanceof TableDefinition table
                && known instanceof TableDefinition arranged
                && Set.copyOf(table.columns()).equals(Set.copyOf(arranged.columns()))
                && table.arrangedLike(arranged).equals(arranged);
    }
}
