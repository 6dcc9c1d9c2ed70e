package io.skein.core.catalog;

import io.skein.core.key.SortKey;
import java.util.List;

/**
 * An index, which may stand for a constraint of the same name.
 *
 * @param keys with column ids, not positions
 */
public record IndexDefinition(long id, QualifiedName name, long tableId, List<SortKey> keys, Kind kind)
        implements Relation {
    /** What the index enforces, and how it came to be. */
    public enum Kind {
        PLAIN,
        UNIQUE_INDEX,
        UNIQUE_CONSTRAINT,
        PRIMARY_KEY
    }

    public boolean isUnique() {
        return kind != Kind.PLAIN;
    }

    @Override
    public List<Long> dependencies() {
        return List.of(tableId);
    }
}
