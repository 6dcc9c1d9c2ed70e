package io.skein.core.catalog;

import io.skein.core.type.key.SortKey;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * An index, which may stand for a constraint of the same name.
 *
 * @param keys with column ids, not positions; for one that is only recorded, the columns that it reads
 * @param awaitedPartitions for an index that was made on ONLY a partitioned table, the ids of the partitions that it does not cover yet
 */
public record IndexDefinition(
        long id,
        QualifiedName name,
        long tableId,
        List<SortKey> keys,
        Kind kind,
        Set<Long> awaitedPartitions,
        IndexTraits traits)
        implements Relation {
    /** What the index enforces, and how it came to be. */
    public enum Kind {
        PLAIN,
        UNIQUE_INDEX,
        UNIQUE_CONSTRAINT,
        PRIMARY_KEY
    }

    public IndexDefinition(long id, QualifiedName name, long tableId, List<SortKey> keys, Kind kind) {
        this(id, name, tableId, keys, kind, Set.of(), IndexTraits.NONE);
    }

    public IndexDefinition withName(QualifiedName changed) {
        return new IndexDefinition(id, changed, tableId, keys, kind, awaitedPartitions, traits);
    }

    public IndexDefinition awaiting(Collection<Long> partitions) {
        return new IndexDefinition(id, name, tableId, keys, kind, Set.copyOf(partitions), traits);
    }

    public IndexDefinition withTraits(IndexTraits changed) {
        return new IndexDefinition(id, name, tableId, keys, kind, awaitedPartitions, changed);
    }

    /** An index like this that has yet to be built, on other column ids. */
    public IndexDefinition rebuilt(long newId, UnaryOperator<Integer> moved) {
        return new IndexDefinition(
                newId,
                name,
                tableId,
                SortKey.renumber(keys, moved::apply),
                kind,
                awaitedPartitions,
                traits.withIncluded(Lists.map(traits.included(), moved)));
    }

    /** The ids of all columns that it names. */
    public List<Integer> columns() {
        return Lists.concat(Lists.map(keys, SortKey::column), traits.included());
    }

    /** Its keys as they were written, so without the guard of a partial index. */
    public List<SortKey> declaredKeys() {
        return traits.partial() ? keys.subList(1, keys.size()) : keys;
    }

    /** How many of the first keys let a row conflict with no other if they are NULL. */
    public int exemptingKeys() {
        return traits.nullsEqual() ? keys.size() - declaredKeys().size() : keys.size();
    }

    /** Whether it has entries. One whose method Skein lacks has none. */
    public boolean isBuilt() {
        return traits.recorded() == null;
    }

    /** Whether it covers all rows of its table, so that statements may search it and rely on its keys. */
    public boolean isValid() {
        return awaitedPartitions.isEmpty();
    }

    /** Whether its keys differ at every moment. Those of a deferrable constraint may repeat for a while. */
    public boolean isUnique() {
        return kind != Kind.PLAIN && !traits.deferral().isDeferrable();
    }

    @Override
    public List<Long> dependencies() {
        return List.of(tableId);
    }
}
