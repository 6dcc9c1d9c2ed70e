package io.skein.exec.command.reshape;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.exec.command.ddl.ReplicaDdl;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the local table for each of the publisher's. One that keeps its rows must keep its local table too. One that is
 * copied is free to take the local table of its name, so that the user's indexes and views survive a swap of tables.
 */
final class TableMatching {
    private final ReplicaDdl ddl;
    private final long subscriptionId;
    private final Mirror before;
    private final PublishedSchema now;

    /** The OIDs of the tables that are not copied, and of all those above them. */
    private final Set<Long> keepingRows = new HashSet<>();

    /** The mirror's tables that have not been chosen yet: the key of each in the mirror, by its local id. */
    private final Map<Long, Long> unchosen = new HashMap<>();

    private final Map<Long, Counterpart> chosen = new HashMap<>();

    TableMatching(ReplicaDdl ddl, long subscriptionId, Mirror before, PublishedSchema now, Set<Long> copying) {
        this.ddl = ddl;
        this.subscriptionId = subscriptionId;
        this.before = before;
        this.now = now;
        before.tables().forEach((oid, table) -> unchosen.put(table.id(), oid));
        now.tables().stream()
                .filter(table -> !copying.contains(table.oid()))
                .flatMap(this::withAncestors)
                .forEach(table -> keepingRows.add(table.oid()));
    }

    /** Chooses among the mirror's tables, and returns those that are left over, by their keys in it. */
    Map<Long, Mirror.Table> chooseKnownTables() {
        for (PublishedRelation table : now.relations().values()) {
            if (keepingRows.contains(table.oid()) || hasKeptItsName(table)) {
                chooseOwn(table);
            }
        }
        unmatched().forEach(table -> holderOfName(table).forEach(holder -> choose(table, holder.id())));
        // A table that is copied may also take the user's table of its name, and so has no need to bring its own.
        unmatched().stream()
                .filter(table -> holderOfName(table).allMatch(holder -> before.has(holder.id())))
                .forEach(this::chooseOwn);
        return unchosen.values().stream().collect(Collectors.toMap(oid -> oid, this::entry));
    }

    /** Those chosen so far, each partition after its parent. */
    List<Counterpart> counterparts() {
        return chosen.values().stream()
                .sorted(Comparator.<Counterpart>comparingLong(
                                table -> withAncestors(table.published).count())
                        .thenComparingLong(table -> table.published.oid()))
                .toList();
    }

    /** Gives the chosen tables their new names, and the others the user's table of their name or a new one. */
    void settleNames() {
        for (Counterpart table : counterparts()) {
            boolean renamed = table.former == null || !table.former.name().equals(table.published.name());
            if (renamed && !ddl.table(table.id()).name().equals(table.published.name())) {
                vacateName(table.published);
                requireFreeName(table.published);
                ddl.rename(table.id(), table.published.name());
            }
        }
        for (PublishedRelation table : unmatched()) {
            vacateName(table);
            if (holderOfName(table).noneMatch(TableDefinition.class::isInstance)) {
                requireFreeName(table);
            }
            TableDefinition own = holderOfName(table).findAny().map(ddl::locked).orElse(null);
            if (own != null && table.published()) {
                requireUnsubscribed(own);
            }
            add(table, null, own == null ? entryOfNew(table) : entryOfUsers(own), true);
        }
    }

    private Mirror.Table entryOfNew(PublishedRelation table) {
        return new Mirror.Table(ddl.create(table.name()), Mirror.State.READY, false, true, false, Set.of(), Set.of());
    }

    /** Format 1 listed no parents, so one joins later, and must then be treated like its partitions. */
    private Mirror.Table entryOfUsers(TableDefinition own) {
        List<Long> tree = Lists.map(ddl.catalog().treeOf(own).tables(), TableDefinition::id);
        List<Mirror.Table> old = before.allTables()
                .filter(table -> table.fromFormat1() && tree.contains(table.id()))
                .toList();
        boolean stale = old.stream().anyMatch(table -> table.state() == Mirror.State.STALE);
        return new Mirror.Table(
                own.id(),
                stale ? Mirror.State.STALE : Mirror.State.READY,
                false,
                false,
                !old.isEmpty(),
                Set.of(),
                Set.of());
    }

    private void requireFreeName(PublishedRelation table) {
        if (ddl.catalog().find(table.name()).isPresent()
                || ddl.catalog().findType(table.name()).isPresent()) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "the published table \"%s\" needs a name that a local view, type or other object has; rename or drop that here",
                    table.name());
        }
    }

    private boolean hasKeptItsName(PublishedRelation table) {
        PublishedRelation stored = before.schema().relations().get(table.oid());
        return stored != null && stored.name().equals(table.name());
    }

    private void chooseOwn(PublishedRelation table) {
        if (before.tables().containsKey(table.oid())) {
            choose(table, entry(table.oid()).id());
        }
    }

    private void choose(PublishedRelation table, long localId) {
        Long oid = unchosen.remove(localId);
        if (oid != null) {
            add(table, before.schema().relations().get(oid), entry(oid), false);
        }
    }

    private void add(PublishedRelation table, @Nullable PublishedRelation former, Mirror.Table entry, boolean joins) {
        boolean emptied = !keepingRows.contains(table.oid());
        chosen.put(table.oid(), new Counterpart(table, former, entry, ddl.table(entry.id()), joins, emptied));
    }

    /** A table of the mirror may still have a name that is needed: it is yet to be renamed itself, or it has left. */
    private void vacateName(PublishedRelation claimant) {
        holderOfName(claimant)
                .filter(holder -> before.has(holder.id()))
                .forEach(holder -> ddl.rename(holder.id(), ddl.freeName(claimant.name(), "left")));
    }

    /** Two subscriptions may share a parent, but no rows. */
    private void requireUnsubscribed(TableDefinition table) {
        for (Subscription other : ddl.catalog().subscriptions()) {
            Mirror mirror = other.mirror();
            Set<Long> parents = mirror.schema().relations().values().stream()
                    .filter(relation -> !relation.published())
                    .flatMap(relation -> Stream.ofNullable(mirror.tables().get(relation.oid())))
                    .map(Mirror.Table::id)
                    .collect(Collectors.toSet());
            boolean shared = Stream.concat(
                            ddl.catalog().treeOf(table).tables().stream(),
                            ddl.catalog().ancestorsOf(table).stream().filter(above -> !parents.contains(above.id())))
                    .anyMatch(relative -> other.feeds(relative.id()));
            if (shared && other.id() != subscriptionId) {
                throw SqlState.OBJECT_IN_USE.error("table \"%s\" already belongs to %s", table.name(), other);
            }
        }
    }

    private Mirror.Table entry(long oid) {
        return Objects.requireNonNull(before.tables().get(oid));
    }

    private Stream<Relation> holderOfName(PublishedRelation table) {
        return ddl.catalog().find(table.name()).stream();
    }

    private List<PublishedRelation> unmatched() {
        return now.relations().values().stream()
                .filter(table -> !chosen.containsKey(table.oid()))
                .toList();
    }

    /** Only those that are not published. One that is has rows of its own, whatever becomes of its children. */
    private Stream<PublishedRelation> withAncestors(PublishedRelation table) {
        return Stream.concat(
                Stream.of(table),
                table.parents().stream()
                        .flatMap(parent -> Stream.ofNullable(now.relations().get(parent)))
                        .filter(parent -> !parent.published())
                        .flatMap(this::withAncestors));
    }
}
