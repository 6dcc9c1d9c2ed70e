package io.skein.exec.replication.drift;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.QualifiedName;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the publisher's schema differs from the stored one, and what that asks of each table.
 *
 * @param before the stored mirror, in which the tables that were known only by name have been given their OIDs
 * @param events at most one for each table
 * @param isEmpty whether there is nothing to follow and nothing new to store
 */
public record Drift(Mirror before, PublishedSchema now, List<Event> events, boolean isEmpty) {
    /** How a table follows a change. */
    public enum Outcome {
        IN_PLACE,
        COPIED,
        LEFT
    }

    /** Something that happened to a table. The reason says what, as in {@code column "a" was renamed to "b"}. */
    public record Event(long oid, QualifiedName table, Outcome outcome, String reason) {}

    public static Drift between(Mirror mirror, Catalog local, PublishedSchema now) {
        Mirror before = Identification.of(mirror, local, now);
        List<Event> events = new SchemaComparison(before, local, now).events();
        return new Drift(
                before, now, events, events.isEmpty() && mirror.schema().equals(now));
    }

    /** The OIDs of the published tables whose rows must be copied, new ones included. */
    public Set<Long> needsCopy() {
        return events.stream()
                .filter(event -> event.outcome == Outcome.COPIED)
                .map(Event::oid)
                .collect(Collectors.toSet());
    }

    /** The OIDs of the mirror's tables, parents included, that no longer exist on the publisher. */
    public Set<Long> dropped() {
        return before.tables().keySet().stream().filter(now::lacks).collect(Collectors.toSet());
    }

    /** The same drift, with a copy of this table too if it is still published. */
    public Drift alsoCopying(long oid, String reason) {
        PublishedRelation table = now.relations().get(oid);
        if (table == null
                || !table.published()
                || events.stream().anyMatch(event -> event.oid == oid && event.outcome == Outcome.COPIED)) {
            return this;
        }
        Stream<Event> others = events.stream().filter(event -> event.oid != oid);
        Event copy = new Event(oid, table.name(), Outcome.COPIED, reason);
        return new Drift(before, now, Stream.concat(others, Stream.of(copy)).toList(), false);
    }
}
