package io.skein.core.catalog;

import java.util.Objects;
import java.util.function.UnaryOperator;

/** The partitions of each table, by its id. They are derived from their own definitions, which may come in any order. */
final class PartitionForest {
    static final PartitionForest EMPTY = new PartitionForest(PersistentMap.empty());

    private final PersistentMap<Long, Partitions> byParent;

    private PartitionForest(PersistentMap<Long, Partitions> byParent) {
        this.byParent = byParent;
    }

    Partitions of(long tableId) {
        return Objects.requireNonNullElse(byParent.get(tableId), Partitions.NONE);
    }

    /** With a relation in its parent, if it is a partition. */
    PartitionForest with(Relation relation, PersistentMap<Long, Relation> relations) {
        return relation instanceof TableDefinition table && table.partitionOf() != null
                ? changed(
                        table.partitionOf(),
                        siblings -> siblings.with(new PartitionTree(table, of(table.id()))),
                        relations)
                : this;
    }

    /** Without a relation in its parent. Its own partitions stay. */
    PartitionForest without(Relation relation, PersistentMap<Long, Relation> relations) {
        PartitionOf place = relation instanceof TableDefinition table ? table.partitionOf() : null;
        return place == null ? this : changed(place, siblings -> siblings.without(place.bound()), relations);
    }

    /** A parent that is itself a partition is put in its own parent anew, and so on up to the root. */
    private PartitionForest changed(
            PartitionOf place, UnaryOperator<Partitions> change, PersistentMap<Long, Relation> relations) {
        long id = place.parentId();
        Partitions partitions = change.apply(of(id));
        PartitionForest forest =
                new PartitionForest(partitions.isEmpty() ? byParent.without(id) : byParent.with(id, partitions));
        if (relations.get(id) instanceof TableDefinition parent && parent.partitionOf() != null) {
            PartitionTree renewed = new PartitionTree(parent, partitions);
            return forest.changed(
                    parent.partitionOf(),
                    siblings -> siblings.without(renewed.bound()).with(renewed),
                    relations);
        }
        return forest;
    }
}
