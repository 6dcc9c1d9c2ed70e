package io.skein.core.catalog;

import io.skein.core.type.key.SortKey;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * An index, which may stand for a constraint of the same name.
 *
 * @param keys with column ids, not positions
 * @param awaitedPartitions for an index that was made on ONLY a partitioned table, the ids of the partitions that it does not cover yet
 */
public record IndexDefinition(
        long id, QualifiedName name, long tableId, List<SortKey> keys, Kind kind, Set<Long> awaitedPartitions)
        implements Relation {
    /** What the index enforces, and how it came to be. */
    public enum Kind {
        PLAIN,
        UNIQUE_INDEX,
        UNIQUE_CONSTRAINT,
        PRIMARY_KEY
    }

    public IndexDefinition(long id, QualifiedName name, long tableId, List<SortKey> keys, Kind kind) {
        this(id, name, tableId, keys, kind, Set.of());
    }

    public IndexDefinition withName(QualifiedName changed) {
        return new IndexDefinition(id, changed, tableId, keys, kind, awaitedPartitions);
    }

    public IndexDefinition awaiting(Collection<Long> partitions) {
        return new IndexDefinition(id, name, tableId, keys, kind, Set.copyOf(partitions));
    }

    /** Whether it covers all rows of its table, so that statements may search it and rely on its keys. */
    public boolean isValid() {
        return awaitedPartitions.isEmpty();
    }

    public boolean isUnique() {
        return kind != Kind.PLAIN;
    }

    @Override
    public List<Long> dependencies() {
        return List.of(tableId);
    }
}
