package io.skein.exec.replication.publisher;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.type.SqlType;
import java.util.List;
import java.util.stream.Stream;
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
 * @param partition whether it has a parent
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
        boolean partition,
        @Nullable Place place) {
    /** The advice for partitions that cannot be put together here as they are there. */
    public static final String VIA_ROOT =
            "to get their parent as one table, set publish_via_partition_root on the publication";

    /** A column, with the type that stands for its own here. */
    public record Column(String name, SqlType type, boolean notNull) {}

    /** A primary key, a unique constraint, or the unique index that is the replica identity. */
    public record Key(boolean primary, List<String> columns) {}

    /**
     * Where a partition belongs.
     *
     * @param strategy RANGE or LIST
     * @param bound as {@code ATTACH PARTITION} takes it
     */
    public record Place(PublishedTable parent, String strategy, List<String> keyColumns, String bound) {}

    /** What the user may want to change on the publisher about these tables. */
    public static List<String> warnings(List<PublishedTable> tables) {
        Stream<String> identities = tables.stream()
                .filter(PublishedTable::lacksIdentity)
                .map(table ->
                        ("table \"%s\" has no replica identity, so the publisher refuses to update it or delete from it; "
                                        + "give it a primary key there, or run ALTER TABLE %s REPLICA IDENTITY FULL")
                                .formatted(table.name, Link.quoted(table.name)));
        Stream<String> parents = tables.stream()
                .filter(table -> table.partition && table.place == null)
                .limit(1)
                .map(table ->
                        "partitions such as \"%s\" arrive as separate tables; %s".formatted(table.name, VIA_ROOT));
        return Stream.concat(identities, parents).toList();
    }
}
