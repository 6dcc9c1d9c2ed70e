package io.skein.core.catalog;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a publisher's catalog says, at one moment, of some publications. Everything is known by its OID, which outlasts a rename.
 * A <em>version</em> is the {@code xmin} of a catalog row. It tells of a change even if that has since been undone.
 *
 * @param relations the published tables and the tables above them, in the order of their OIDs
 * @param types those of the published columns, and all that they are built from
 * @param unpublished the OIDs of the subscription's other tables that still exist on the publisher
 */
public record PublishedSchema(
        List<Publication> publications,
        Map<Long, PublishedRelation> relations,
        Map<Long, PublishedType> types,
        Set<Long> unpublished) {
    public static final PublishedSchema EMPTY = new PublishedSchema(List.of(), Map.of(), Map.of(), Set.of());

    /** A publication, which may send the changes to partitions under their root's name. */
    public record Publication(long oid, String name, long version, boolean viaRoot) {}

    public PublishedSchema {
        relations = Collections.unmodifiableMap(new TreeMap<>(relations));
        types = Collections.unmodifiableMap(new TreeMap<>(types));
    }

    /** The relations whose changes the stream carries. */
    public List<PublishedRelation> tables() {
        return relations.values().stream().filter(PublishedRelation::published).toList();
    }

    /** Whether a table of the subscription no longer exists on the publisher. */
    public boolean lacks(long oid) {
        return oid > 0 && !relations.containsKey(oid) && !unpublished.contains(oid);
    }

    public PublishedRelation relation(long oid) {
        return Objects.requireNonNull(relations.get(oid));
    }

    public PublishedType type(long oid) {
        return Objects.requireNonNull(types.get(oid));
    }
}
