package io.skein.exec.replication.drift;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedRelation.Column;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the OIDs of the tables that a subscription from format 1 knows only by name. They are taken to be right as they
 * are, because they may hold rows of their own that a copy would lose.
 */
final class Identification {
    private Identification() {}

    /** A table whose name is no longer published goes under its negated local id, which is no OID. */
    static Mirror of(Mirror mirror, Catalog local, PublishedSchema now) {
        if (mirror.unidentified().isEmpty()) {
            return mirror;
        }
        Map<QualifiedName, Mirror.Table> unmatched = new HashMap<>(mirror.unidentified());
        Map<Long, Mirror.Table> tables = new HashMap<>(mirror.tables());
        Map<Long, PublishedRelation> relations = new HashMap<>(mirror.schema().relations());
        for (PublishedRelation published : now.tables()) {
            Mirror.Table table = unmatched.remove(published.name());
            if (table != null) {
                tables.put(published.oid(), table);
                relations.put(published.oid(), asLastApplied(published, local.table(table.id())));
            }
        }
        unmatched.values().forEach(table -> tables.put(-table.id(), table));
        return new Mirror(
                new PublishedSchema(now.publications(), relations, now.types(), Set.of()), tables, mirror.types());
    }

    /** The columns that the local table lacks count as added since, if the catalog still has their value in the older rows. */
    private static PublishedRelation asLastApplied(PublishedRelation published, TableDefinition local) {
        List<Column> present = published.columns().stream()
                .filter(column -> local.positionOf(column.name()) >= 0)
                .toList();
        List<Column> lacking = published.columns().stream()
                .filter(column -> !present.contains(column))
                .toList();
        boolean neverRewritten = published.leaves().stream().allMatch(leaf -> leaf.file() == leaf.oid());
        boolean known = neverRewritten || lacking.stream().allMatch(column -> column.olderValue() != null);
        return published.withColumns(present, published.highestColumn() - (known ? lacking.size() : 0));
    }
}
