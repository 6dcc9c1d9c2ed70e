package io.skein.exec.replication.publisher;

import io.skein.core.catalog.PublishedRelation;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.publisher.CatalogRows.Attribute;
import io.skein.exec.replication.publisher.CatalogRows.Listing;
import io.skein.exec.replication.publisher.CatalogRows.Publication;
import io.skein.exec.replication.publisher.CatalogRows.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out, as {@code pgoutput} does, under which table's name a change is sent, and with which columns. */
final class PublicationRules {
    private final List<Publication> publications;
    private final Map<Long, List<Listing>> listings;
    private final PartitionLineage lineage;

    PublicationRules(List<Publication> publications, List<Listing> listings, PartitionLineage lineage) {
        this.publications = publications;
        this.listings = listings.stream().collect(Collectors.groupingBy(Listing::table));
        this.lineage = lineage;
    }

    /** Whether changes are sent under this table's name. If publications disagree, the topmost table wins. */
    boolean publishes(Table table) {
        return !sending(table).isEmpty() && !sentThroughAncestor(table);
    }

    boolean sentThroughAncestor(Table table) {
        return lineage.upFrom(table).stream()
                .skip(1)
                .anyMatch(above -> !sending(above).isEmpty());
    }

    /** Those of a published table's columns that the stream carries. */
    List<Attribute> columns(Table table, List<Attribute> all) {
        List<List<Attribute>> choices = sending(table).stream()
                .map(publication ->
                        all.stream().filter(chosenBy(publication, table)).toList())
                .distinct()
                .toList();
        if (choices.size() > 1) {
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "cannot use different column lists for table \"%s\" in different publications", table.name());
        }
        return choices.get(0);
    }

    PublishedRelation.Membership membership(Table table, boolean hasIdentity) {
        List<Publication> sending = sending(table);
        List<Listing> grounds = sending.stream()
                .flatMap(publication -> lineage.upFrom(table).stream().flatMap(above -> listings(publication, above)))
                .toList();
        boolean listed = grounds.stream().anyMatch(listing -> listing.direct() && listing.table() == table.oid());
        boolean bySchema =
                grounds.stream().anyMatch(listing -> !listing.direct() && listing.ground() != listing.publication());
        boolean updates = sending.stream().anyMatch(Publication::updates);
        boolean deletes = sending.stream().anyMatch(Publication::deletes);
        return new PublishedRelation.Membership(
                grounds.stream()
                        .flatMap(listing -> Stream.of(listing.publication(), listing.ground()))
                        .distinct()
                        .sorted()
                        .toList(),
                listed,
                bySchema
                        ? lineage.upFrom(table).stream()
                                .mapToLong(Table::schemaVersion)
                                .sum()
                        : 0,
                sending.stream()
                        .anyMatch(publication -> !columnList(publication, table).isEmpty()),
                sending.stream().anyMatch(Publication::inserts) && updates && deletes,
                sending.stream().anyMatch(Publication::truncates),
                (updates || deletes) && !hasIdentity);
    }

    /** The publications that would send changes under this table's name, if each were alone. */
    private List<Publication> sending(Table table) {
        List<Table> path = lineage.upFrom(table);
        return publications.stream()
                .filter(publication -> {
                    boolean itself = lists(publication, table);
                    boolean ancestor = path.stream().skip(1).anyMatch(above -> lists(publication, above));
                    return publication.identity().viaRoot()
                            ? itself && !ancestor
                            : !table.partitioned() && (itself || ancestor);
                })
                .toList();
    }

    private Predicate<Attribute> chosenBy(Publication publication, Table table) {
        List<Integer> numbers = columnList(publication, table);
        return numbers.isEmpty()
                ? attribute -> !attribute.generated() || publication.generatedColumns()
                : attribute -> numbers.contains(attribute.column().number());
    }

    private List<Integer> columnList(Publication publication, Table table) {
        return listings(publication, table)
                .flatMap(listing -> listing.columns().stream())
                .toList();
    }

    private boolean lists(Publication publication, Table table) {
        return listings(publication, table).findAny().isPresent();
    }

    private Stream<Listing> listings(Publication publication, Table table) {
        return listings.getOrDefault(table.oid(), List.of()).stream()
                .filter(listing ->
                        listing.publication() == publication.identity().oid());
    }
}
