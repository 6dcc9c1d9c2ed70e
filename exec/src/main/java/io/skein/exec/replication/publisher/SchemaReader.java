package io.skein.exec.replication.publisher;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what a subscription's publications hold, in a few queries however many tables there are. */
final class SchemaReader {
    private static final String PURPOSE = "read the published tables";

    private final Link link;

    SchemaReader(Link link) {
        this.link = link;
        // The planner overrates recursive queries, and compiling one takes many times as long as running it.
        link.execute("prepare a connection", "SET jit = off");
    }

    String fingerprint(Subscription subscription) {
        return link.query(
                        PURPOSE,
                        SchemaQueries.fingerprint(link.version()),
                        row -> row.getString(1),
                        names(subscription),
                        array(subscription.mirror().tables().keySet().stream()))
                .get(0);
    }

    /** The caller's transaction must give all the queries one snapshot. */
    PublishedSchema schema(Subscription subscription) {
        List<CatalogRows.Publication> publications = publications(subscription);
        List<CatalogRows.Listing> listings =
                read(SchemaQueries.listings(link.version()), CatalogRows.Listing::read, names(subscription));
        long[] scope = array(listings.stream().map(CatalogRows.Listing::table));
        PartitionLineage lineage = new PartitionLineage(read(SchemaQueries.TABLES, CatalogRows.Table::read, scope));
        Map<Long, PublishedRelation> relations = new PublishedRelations(
                        lineage,
                        new PublicationRules(publications, listings, lineage),
                        read(SchemaQueries.COLUMNS, CatalogRows.Attribute::read, scope).stream()
                                .collect(groupingBy(CatalogRows.Attribute::table)),
                        read(SchemaQueries.KEYS, CatalogRows.Index::read, scope).stream()
                                .collect(groupingBy(CatalogRows.Index::table)))
                .all();
        long[] types = array(relations.values().stream()
                .flatMap(relation -> relation.columns().stream())
                .map(PublishedRelation.Column::type));
        long[] others =
                array(subscription.mirror().tables().keySet().stream().filter(oid -> !relations.containsKey(oid)));
        return new PublishedSchema(
                publications.stream().map(CatalogRows.Publication::identity).toList(),
                relations,
                read(SchemaQueries.TYPES, CatalogRows::type, types).stream()
                        .collect(toMap(PublishedType::oid, Function.identity())),
                Set.copyOf(read(SchemaQueries.EXISTING, row -> row.getLong(1), others)));
    }

    private List<CatalogRows.Publication> publications(Subscription subscription) {
        List<CatalogRows.Publication> found =
                read(SchemaQueries.PUBLICATIONS, CatalogRows.Publication::read, names(subscription));
        for (String name : subscription.publications()) {
            if (found.stream()
                    .noneMatch(publication -> publication.identity().name().equals(name))) {
                throw SqlState.UNDEFINED_OBJECT.error(
                        "publication \"%s\" does not exist on the publisher; run CREATE PUBLICATION %s FOR TABLE ... there, in the database that CONNECTION names",
                        name, Link.quoted(name));
            }
        }
        return found;
    }

    private <T> List<T> read(String sql, Link.RowReader<T> reader, Object parameter) {
        return link.query(PURPOSE, sql, reader, parameter);
    }

    private static String[] names(Subscription subscription) {
        return subscription.publications().toArray(String[]::new);
    }

    /** A mirror has negative keys for the tables whose OIDs are not known. */
    private static long[] array(Stream<Long> oids) {
        return oids.filter(oid -> oid > 0).distinct().mapToLong(Long::longValue).toArray();
    }
}
