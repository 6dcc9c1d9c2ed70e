package io.skein.exec.command.reshape;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.type.key.SortKey;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the columns that one local table is to have, and carries its indexes and constraints over to them. */
final class ColumnMigration {
    private final Counterpart counterpart;
    private final TableDefinition table;
    private final ColumnTyping types;
    private final ReplicaDdl ddl;

    /** The new columns: first the published ones in their order, and then the others. */
    private final List<ColumnDefinition> columns = new ArrayList<>();

    /** What takes over the indexes of each old column that is not simply dropped, by the old one's id. */
    private final Map<Integer, ColumnDefinition> successors = new HashMap<>();

    private final Set<String> made = new HashSet<>();
    private int nextId;

    /**
     * @param table the counterpart, or a partition that the user has made for it
     * @param needed the names of the columns that must stay for the sake of the user's indexes or partitions
     */
    ColumnMigration(
            Counterpart counterpart, TableDefinition table, ColumnTyping types, Set<String> needed, ReplicaDdl ddl) {
        this.counterpart = counterpart;
        this.table = table;
        this.types = types;
        this.ddl = ddl;
        this.nextId = table.nextColumnId();
        Map<Integer, ColumnDefinition> holders = holders();
        counterpart.published.columns().forEach(column -> publish(column, holders.get(column.number())));
        for (ColumnDefinition other : Lists.without(table.columns(), holders::containsValue)) {
            retire(other, needed.contains(other.name()));
        }
    }

    /** The names of the new columns that the subscription has made. */
    Set<String> madeColumns() {
        return made;
    }

    TableDefinition result() {
        Map<String, String> names = new HashMap<>();
        table.columns().stream()
                .filter(column -> survives(column.id()))
                .forEach(column ->
                        names.put(column.name(), successor(column.id()).name()));
        if (table.partitionKey() != null
                && !table.partitionKey().columns().stream().allMatch(this::survives)) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "the publisher has dropped or replaced a column that the local table \"%s\" is partitioned by; drop the subscription and that table, and subscribe again",
                    table.name());
        }
        return table.withColumns(counterpart.entry.made() ? columns : inLocalOrder())
                .withChecks(ReplicaDdl.checksAfter(table, names))
                .withForeignKeys(Lists.without(
                        table.foreignKeys(), key -> !key.columns().stream().allMatch(this::survives)))
                .withAllIndexes(table.allIndexes().stream()
                        .filter(index -> index.isBuilt()
                                || index.columns().stream()
                                        .allMatch(id -> survives(id)
                                                && successor(id)
                                                        .name()
                                                        .equals(table.column(id).name())))
                        .filter(index -> !counterpart.madeKeys.contains(index.id())
                                || index.keys().stream().allMatch(key -> staysIndexable(key.column())))
                        .map(this::carriedOver)
                        .toList());
    }

    /**
     * The local column for each published one that has any, by its number. Where rows stay, a column is known by its
     * number alone. Otherwise its name comes first, so that the user's indexes and views survive a swap of columns.
     */
    private Map<Integer, ColumnDefinition> holders() {
        Map<String, ColumnDefinition> free = new HashMap<>();
        table.columns().forEach(column -> free.put(column.name(), column));
        Map<Integer, ColumnDefinition> holders = new HashMap<>();
        PublishedRelation former = counterpart.former;
        for (PublishedRelation.Column column : counterpart.published.columns()) {
            if (counterpart.emptied || former == null) {
                holders.computeIfAbsent(column.number(), number -> free.remove(column.name()));
            }
        }
        for (PublishedRelation.Column column : counterpart.published.columns()) {
            if (former != null && former.oid() == counterpart.published.oid()) {
                former.column(column.number())
                        .ifPresent(old -> holders.computeIfAbsent(old.number(), number -> free.remove(old.name())));
            }
        }
        return holders;
    }

    private void publish(PublishedRelation.Column published, @Nullable ColumnDefinition holder) {
        if (holder == null) {
            ColumnDefinition added = types.newColumn(nextId++, published);
            String older = counterpart.emptied ? null : published.olderValue();
            columns.add(older == null ? added : added.withMissingValue(ddl.parse(older, added)));
            made.add(published.name());
            return;
        }
        PublishedRelation.Column stored = stored(holder);
        boolean mirrors = counterpart.madeColumns.contains(holder.name());
        // A column that was the user's alone may come to hold the publisher's values, of which its NOT NULL knew
        // nothing.
        boolean takenOver = mirrors || counterpart.former != null;
        boolean loosened = !published.notNull() && (stored == null ? takenOver : stored.notNull());
        ColumnDefinition column = types.retyped(holder, stored, published)
                .withName(published.name())
                .withNotNull(holder.notNull() && !loosened);
        columns.add(column);
        successors.put(holder.id(), column);
        if (mirrors) {
            made.add(column.name());
        }
    }

    /** Deals with a column that stands for no published one. */
    private void retire(ColumnDefinition column, boolean needed) {
        ColumnDefinition namesake = columns.stream()
                .filter(other -> other.name().equals(column.name()))
                .findAny()
                .orElse(null);
        boolean wasPublished = stored(column) != null;
        boolean usersOwn = !wasPublished && !counterpart.madeColumns.contains(column.name());
        if (namesake != null) {
            successors.put(column.id(), namesake);
        } else if (usersOwn || needed) {
            // Under a new id it has no values, which would be out of date.
            ColumnDefinition kept = wasPublished || (counterpart.emptied && !usersOwn) ? blank(column) : column;
            columns.add(kept);
            successors.put(column.id(), kept);
            if (!usersOwn) {
                made.add(kept.name());
            }
        }
    }

    private ColumnDefinition blank(ColumnDefinition column) {
        return new ColumnDefinition(
                nextId++,
                column.name(),
                column.type(),
                false,
                null,
                ColumnDefinition.Identity.NONE,
                null,
                column.collation());
    }

    /** In a table of the user's, columns keep their places and new ones come last. */
    private List<ColumnDefinition> inLocalOrder() {
        return Stream.concat(
                        table.columns().stream()
                                .map(column -> successors.get(column.id()))
                                .filter(Objects::nonNull),
                        columns.stream())
                .distinct()
                .toList();
    }

    private IndexDefinition carriedOver(IndexDefinition index) {
        List<SortKey> keys = SortKey.renumber(index.keys(), id -> successor(id).id());
        IndexDefinition.Kind kind = counterpart.madeKeys.contains(index.id()) ? index.kind() : kindOfUsers(index);
        IndexDefinition kept = index.withTraits(index.traits()
                .withIncluded(index.traits().included().stream()
                        .filter(this::survives)
                        .toList()));
        return keys.equals(index.keys()) && kind == index.kind() ? kept : ddl.rebuilt(kept, keys, kind);
    }

    /** An index of the user's stops demanding what the publisher has stopped promising, but is never dropped. */
    private IndexDefinition.Kind kindOfUsers(IndexDefinition index) {
        List<ColumnDefinition> now = Lists.map(index.keys(), key -> successor(key.column()));
        List<String> before =
                Lists.map(index.keys(), key -> table.column(key.column()).name());
        if (counterpart.former != null
                && areUniqueIn(before, counterpart.former)
                && !areUniqueIn(Lists.map(now, ColumnDefinition::name), counterpart.published)) {
            return IndexDefinition.Kind.PLAIN;
        }
        return index.kind() == IndexDefinition.Kind.PRIMARY_KEY && !now.stream().allMatch(ColumnDefinition::notNull)
                ? IndexDefinition.Kind.UNIQUE_CONSTRAINT
                : index.kind();
    }

    private static boolean areUniqueIn(List<String> columns, PublishedRelation relation) {
        return relation.uniqueColumns().stream().anyMatch(unique -> columns.containsAll(relation.namesOf(unique)));
    }

    private boolean survives(int id) {
        return successors.containsKey(id) && successor(id).id() == id;
    }

    private boolean staysIndexable(int id) {
        return survives(id)
                && (successor(id).type().isComparable()
                        || successor(id).type().equals(table.column(id).type()));
    }

    private ColumnDefinition successor(int id) {
        return Objects.requireNonNull(successors.get(id));
    }

    /** What a local column stood for until now. */
    private PublishedRelation.@Nullable Column stored(ColumnDefinition local) {
        return counterpart.former == null
                ? null
                : counterpart.former.columns().stream()
                        .filter(column -> column.name().equals(local.name()))
                        .findAny()
                        .orElse(null);
    }
}
