package io.skein.exec.command.ddl;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.planner.bind.TypeResolver;
import io.skein.planner.sql.parse.DefinitionText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Drops the types that a subscription has made and no longer needs, unless something of the user's depends on them.
 *
 * <p>A label is removed from an enum by moving the columns to a new enum. A view that compares such a column with a literal names
 * the old type, and would no longer fit. So views are first pointed at the type that has taken the old one's place.
 */
final class TypeRetirement {
    private final Workspace workspace;
    private final Mirror before;
    private final PublishedSchema now;
    private final Map<Long, Long> current;

    /** @param current by OID, the ids of the types that stand for the publisher's now */
    TypeRetirement(Workspace workspace, Mirror before, PublishedSchema now, Map<Long, Long> current) {
        this.workspace = workspace;
        this.before = before;
        this.now = now;
        this.current = current;
    }

    /** Returns the ids of the types that are not needed but must stay, by their OIDs. */
    Map<Long, Long> run() {
        Map<Long, Long> staying = new HashMap<>();
        // A type is younger than its parts, so this order drops it before them.
        before.types().entrySet().stream()
                .filter(type -> !current.containsValue(type.getValue()))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEachOrdered(type -> {
                    if (!retire(type.getKey(), type.getValue())) {
                        staying.put(type.getKey(), type.getValue());
                    }
                });
        return staying;
    }

    /** Returns whether the type is gone. */
    private boolean retire(long oid, long id) {
        if (Lists.only(workspace.catalog().holdersOf(id), TableDefinition.class).isEmpty()) {
            successorOf(oid).ifPresent(successor -> repointViews(id, successor));
        }
        if (!workspace.catalog().dependentsOf(id).isEmpty()) {
            return false;
        }
        workspace.catalog().find(id).ifPresent(new Removal(workspace, false)::remove);
        return true;
    }

    /** The id of the local type for the same OID, for the type that its columns have now, or for the one that has its name. */
    private Optional<Long> successorOf(long oid) {
        PublishedType old = before.schema().types().get(oid);
        Stream<Long> inColumns =
                before.schema().relations().values().stream().flatMap(table -> replacementsIn(table, oid));
        Stream<Long> namesakes = now.types().values().stream()
                .filter(type -> old != null && type.name().equals(old.name()))
                .map(PublishedType::oid);
        return Stream.of(Stream.of(oid), inColumns, namesakes)
                .flatMap(oids -> oids)
                .flatMap(each -> Stream.ofNullable(current.get(each)))
                .findFirst();
    }

    private Stream<Long> replacementsIn(PublishedRelation old, long type) {
        PublishedRelation table = now.relations().getOrDefault(old.oid(), old);
        return old.columns().stream()
                .filter(column -> column.type() == type)
                .flatMap(column -> table.column(column.number()).stream())
                .map(PublishedRelation.Column::type);
    }

    private void repointViews(long from, long to) {
        String name = TypeResolver.storedName(workspace.catalog().type(to).orElseThrow());
        for (Relation known : Lists.only(workspace.catalog().dependentsOf(from), ViewDefinition.class)) {
            if (new Lookup(workspace).lockedAgain(known) instanceof ViewDefinition view) {
                StoredSql query = view.query();
                List<Long> needed = query.dependencies().stream()
                        .map(id -> id == from ? to : id)
                        .distinct()
                        .toList();
                String text = DefinitionText.renameTypes(query.text(), id -> id == from ? name : null);
                workspace.replace(view, view.rewritten(old -> new StoredSql(text, needed, query.fixed())));
            }
        }
    }
}
