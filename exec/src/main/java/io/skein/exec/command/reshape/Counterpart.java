package io.skein.exec.command.reshape;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The local table that stands for one of the publisher's, while it is being reshaped. */
final class Counterpart {
    final PublishedRelation published;

    /** What the local table stood for until now, if that is known. After a swap it is another table. */
    final @Nullable PublishedRelation former;

    /** The local table as the mirror had it, or as it joins. */
    final Mirror.Table entry;

    /** Whether it was no part of the mirror until now. */
    final boolean joins;

    /** Whether its rows are replaced by a copy. For a parent that is not published, whether those of all tables below are. */
    final boolean emptied;

    /** The names of the columns that the subscription has made. */
    final Set<String> madeColumns;

    /** The ids of the indexes that the subscription has made, also on the partitions of a table of the user's. */
    final Set<Long> madeKeys;

    Counterpart(
            PublishedRelation published,
            @Nullable PublishedRelation former,
            Mirror.Table entry,
            TableDefinition local,
            boolean joins,
            boolean emptied) {
        this.published = published;
        this.former = former;
        this.entry = entry;
        this.joins = joins;
        this.emptied = emptied;
        this.madeColumns = local.columns().stream()
                .filter(column -> entry.madeColumns().contains(column.id()))
                .map(ColumnDefinition::name)
                .collect(Collectors.toCollection(HashSet::new));
        this.madeKeys = new HashSet<>(entry.madeKeys());
    }

    long id() {
        return entry.id();
    }

    /** Its entry in the new mirror. */
    Mirror.Table toEntry(Catalog catalog) {
        TableDefinition reshaped = catalog.table(id());
        boolean ready = emptied || !published.published() || entry.state() == Mirror.State.LEFT;
        return new Mirror.Table(
                id(),
                ready ? Mirror.State.READY : entry.state(),
                entry.copied() || emptied,
                entry.made(),
                entry.fromFormat1(),
                reshaped.columns().stream()
                        .filter(column -> madeColumns.contains(column.name()))
                        .map(ColumnDefinition::id)
                        .collect(Collectors.toSet()),
                catalog.treeOf(reshaped).tables().stream()
                        .flatMap(table -> table.indexes().stream())
                        .map(IndexDefinition::id)
                        .filter(madeKeys::contains)
                        .collect(Collectors.toSet()));
    }
}
