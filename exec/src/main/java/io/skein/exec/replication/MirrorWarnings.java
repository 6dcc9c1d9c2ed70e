package io.skein.exec.replication;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** What a user should know about a subscription's tables, though it does not stop the subscription. */
public final class MirrorWarnings {
    private static final String LEFT =
            "table \"%s\" is no longer published, and keeps the rows that it had; to let go of it, run ALTER SUBSCRIPTION ... REFRESH PUBLICATION";
    private static final String NO_IDENTITY =
            "table \"%s\" has no replica identity, so the publisher refuses to update it or delete from it; give it a primary key there, or REPLICA IDENTITY FULL";
    private static final String UNLOGGED =
            "table \"%s\" or a partition of it is unlogged, so the publisher sends no changes to it; run ALTER TABLE ... SET LOGGED there";
    private static final String KEPT_COLUMN =
            "column \"%s\" of table \"%s\" is no longer published; it stays, as NULL, because a local index needs it";

    private MirrorWarnings() {}

    public static List<String> of(Mirror mirror, Catalog catalog) {
        List<String> warnings = new ArrayList<>();
        new TreeMap<>(mirror.tables()).forEach((oid, entry) -> {
            TableDefinition table = catalog.table(entry.id());
            PublishedRelation published = mirror.schema().relations().get(oid);
            if (published == null) {
                warnings.add(LEFT.formatted(table.name()));
                return;
            }
            if (published.membership() != null && published.membership().lacksIdentity()) {
                warnings.add(NO_IDENTITY.formatted(published.name()));
            }
            if (!published.leaves().stream().allMatch(PublishedRelation.Leaf::logged)) {
                warnings.add(UNLOGGED.formatted(published.name()));
            }
            for (ColumnDefinition column : table.columns()) {
                if (entry.madeColumns().contains(column.id())
                        && table.partitionOf() == null
                        && published.columns().stream()
                                .noneMatch(each -> each.name().equals(column.name()))) {
                    warnings.add(KEPT_COLUMN.formatted(column.name(), table.name()));
                }
            }
        });
        return warnings;
    }
}
