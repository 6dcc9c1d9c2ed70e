package io.skein.exec.replication.publisher;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table as its publications show it, or a partitioned table above one.
 *
 * @param columns those that are published
 * @param keys those that consist of published columns
 * @param rowFilter a condition in the publisher's SQL
 * @param partitioned whether its rows lie in partitions
 * @param pages the length of its file, or of its longest partition's
 * @param lacksIdentity whether the publisher refuses its updates and deletes, for want of a replica identity
 * @param place of a partition whose bounds mean the same here
 */
public record PublishedTable(
        QualifiedName name,
        List<Column> columns,
        List<Key> keys,
        @Nullable String rowFilter,
        boolean partitioned,
        long pages,
        boolean lacksIdentity,
        @Nullable Place place) {
    /** A column, with the type that stands for its own here. */
    public record Column(String name, SqlType type, boolean notNull) {}

    /** A primary key, a unique constraint, or the unique index that is the replica identity. */
    public record Key(boolean primary, List<String> columns) {}

    /**
     * Where a partition belongs.
     *
     * @param strategy RANGE, LIST or HASH
     * @param bound as {@code ATTACH PARTITION} takes it
     */
    public record Place(PublishedTable parent, String strategy, List<String> keyColumns, String bound) {}

    /** What to tell the user about the tables that lack a replica identity. */
    public static List<String> warnings(List<PublishedTable> tables) {
        return tables.stream()
                .filter(PublishedTable::lacksIdentity)
                .map(table ->
                        ("table \"%s\" has no replica identity, so the publisher refuses to update it or delete from it; "
                                        + "give it a primary key there, or run ALTER TABLE %s REPLICA IDENTITY FULL")
                                .formatted(table.name, Link.quoted(table.name)))
                .toList();
    }
}
