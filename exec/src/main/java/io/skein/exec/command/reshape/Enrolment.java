package io.skein.exec.command.reshape;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.exec.command.ddl.Workspace;
import io.skein.exec.replication.Reshaped;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What CREATE SUBSCRIPTION and a refresh do to a mirror: new tables join, and those that are no longer published are let go.
 * The stream may be far behind, so the other tables stay as they were last seen, and the subscription follows them later.
 */
public final class Enrolment {
    private final Mirror before;
    private final PublishedSchema now;

    /** The stored relations that are still published, or whose names are. */
    private final Map<Long, PublishedRelation> staying = new HashMap<>();

    private final Set<QualifiedName> stayingNames;

    public Enrolment(Mirror before, PublishedSchema now) {
        this.before = before;
        this.now = now;
        Set<QualifiedName> names = namesOf(now.relations());
        staying.putAll(before.schema().relations());
        staying.values().removeIf(table -> !now.relations().containsKey(table.oid()) && !names.contains(table.name()));
        this.stayingNames = namesOf(staying);
    }

    /** @param copy whether the new tables await a copy, or follow the stream at once */
    public Reshaped run(long subscriptionId, boolean copy, Workspace workspace) {
        List<PublishedRelation> joining =
                now.relations().values().stream().filter(this::canJoinNow).toList();
        Set<Long> awaiting = joining.stream()
                .filter(table -> copy && table.published())
                .map(PublishedRelation::oid)
                .collect(Collectors.toSet());
        Set<Long> leaving = new HashSet<>(before.tables().keySet());
        leaving.removeAll(staying.keySet());

        Reshaped reshaped =
                new Reshaping(workspace, before, schemaWith(joining, leaving)).run(subscriptionId, awaiting);
        Map<Long, Mirror.Table> tables = new HashMap<>(reshaped.mirror().tables());
        // A table that has left and is published again keeps its place, until a copy replaces its rows.
        tables.entrySet()
                .removeIf(entry -> entry.getValue().state() == Mirror.State.LEFT
                        && !now.relations().containsKey(entry.getKey()));
        tables.replaceAll((oid, table) -> awaiting.contains(oid) ? table.withState(Mirror.State.COPYING) : table);
        return new Reshaped(
                new Mirror(
                        schemaWith(joining, Set.of()), tables, reshaped.mirror().types()),
                reshaped.losses());
    }

    /** One that takes the place of a known table, or lies below one, cannot join before that has caught up. */
    private boolean canJoinNow(PublishedRelation table) {
        return !before.tables().containsKey(table.oid())
                && !stayingNames.contains(table.name())
                && table.parents().stream()
                        .filter(now.relations()::containsKey)
                        .allMatch(parent -> canJoinNow(now.relation(parent)));
    }

    private PublishedSchema schemaWith(List<PublishedRelation> joining, Set<Long> unpublished) {
        PublishedSchema stored = before.schema();
        Map<Long, PublishedRelation> relations = new HashMap<>(staying);
        joining.forEach(table -> relations.put(table.oid(), table));
        Map<Long, PublishedType> types = new HashMap<>(joining.isEmpty() ? Map.of() : now.types());
        types.putAll(stored.types());
        List<PublishedSchema.Publication> publications = Lists.map(
                now.publications(),
                current -> stored.publications().stream()
                        .filter(old -> old.name().equals(current.name()))
                        .findAny()
                        .orElse(current));
        return new PublishedSchema(publications, relations, types, unpublished);
    }

    private static Set<QualifiedName> namesOf(Map<Long, PublishedRelation> relations) {
        return relations.values().stream().map(PublishedRelation::name).collect(Collectors.toSet());
    }
}
