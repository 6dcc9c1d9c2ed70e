package io.skein.exec.replication.drift;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedRelation.Leaf;
import io.skein.core.catalog.PublishedRelation.Membership;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedSchema.Publication;
import io.skein.core.catalog.QualifiedName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds what has happened to each table: to its name, its place in the publications, its key and its files. */
final class SchemaComparison {
    private final Mirror before;
    private final Catalog local;
    private final PublishedSchema now;
    private final Set<QualifiedName> namesInUse;

    SchemaComparison(Mirror before, Catalog local, PublishedSchema now) {
        this.before = before;
        this.local = local;
        this.now = now;
        this.namesInUse =
                now.relations().values().stream().map(PublishedRelation::name).collect(Collectors.toSet());
    }

    List<Drift.Event> events() {
        List<Drift.Event> events = new ArrayList<>();
        new TreeMap<>(before.tables()).forEach((oid, table) -> {
            if (table.state() != Mirror.State.LEFT && !now.relations().containsKey(oid)) {
                String reason = now.lacks(oid) ? "it was dropped on the publisher" : "it is no longer published";
                events.add(new Drift.Event(oid, local.table(table.id()).name(), Drift.Outcome.LEFT, reason));
            }
        });
        now.tables().forEach(table -> findings(table).event(table).ifPresent(events::add));
        return List.copyOf(events);
    }

    private Findings findings(PublishedRelation table) {
        Findings findings = new Findings();
        Mirror.Table mirrored = before.tables().get(table.oid());
        PublishedRelation old = before.schema().relations().get(table.oid());
        if (mirrored != null && mirrored.state() == Mirror.State.COPYING) {
            findings.copy("it awaited its first copy");
        } else if (mirrored != null && mirrored.state() == Mirror.State.STALE) {
            findings.copy("RESYNC was asked for");
        } else if (mirrored == null || mirrored.state() == Mirror.State.LEFT || old == null || !old.published()) {
            findings.copy("it joined the publication");
        } else {
            compareNames(old, table, mirrored, findings);
            compareMemberships(old, table, findings);
            new ColumnComparison(before, now, mirrored, local.table(mirrored.id()), findings).compare(old, table);
            old.columns().stream()
                    .filter(column -> local.table(mirrored.id()).positionOf(column.name()) < 0)
                    .forEach(column ->
                            findings.copy("column \"%s\" was dropped or renamed here".formatted(column.name())));
            if (!keys(old).equals(keys(table))) {
                findings.copy("its key changed");
            }
            compareLeaves(old, table, findings);
        }
        return findings;
    }

    /** Local indexes and views go with a name, so where a name passes to another table, the rows move instead. */
    private void compareNames(
            PublishedRelation old, PublishedRelation table, Mirror.Table mirrored, Findings findings) {
        if (old.name().equals(table.name())) {
            return;
        }
        String change = "it was renamed from \"%s\"".formatted(old.name());
        if (namesInUse.contains(old.name())
                || local.find(table.name())
                        .filter(other -> other.id() != mirrored.id())
                        .isPresent()) {
            findings.copy(change + ", and one of the names passed between tables");
        } else {
            findings.inPlace(change);
        }
    }

    /** The stream leaves out whatever was written while the table was not published. */
    private void compareMemberships(PublishedRelation old, PublishedRelation table, Findings findings) {
        Membership was = membership(old);
        Membership is = membership(table);
        List<Publication> publications = now.publications().stream()
                .filter(each -> is.grounds().contains(each.oid()))
                .toList();
        if (!before.schema().publications().containsAll(publications)) {
            findings.copy("its publication is new or was altered");
        } else if (!was.grounds().equals(is.grounds())) {
            findings.copy("its row filter, column list or place in the publications changed");
        } else if (was.schemaVersion() != is.schemaVersion()) {
            findings.copy("it was out of its published schema for a while");
        } else if (publications.stream().anyMatch(Publication::viaRoot) && everyColumnWasTouched(old, table)) {
            findings.copy("it may have been a partition for a while, and published under its root's name");
        }
    }

    /** That is the only trace of being attached and detached again. */
    private static boolean everyColumnWasTouched(PublishedRelation old, PublishedRelation table) {
        return !old.columns().isEmpty()
                && Collections.disjoint(
                        versions(old).entrySet(), versions(table).entrySet());
    }

    private void compareLeaves(PublishedRelation old, PublishedRelation table, Findings findings) {
        Map<Long, Leaf> former = old.leaves().stream().collect(Collectors.toMap(Leaf::oid, Function.identity()));
        for (Leaf leaf : table.leaves()) {
            Leaf was = former.remove(leaf.oid());
            if (was == null && leaf.fresh()) {
                findings.inPlace("a partition was created");
            } else if (was == null || !was.attachments().equals(leaf.attachments())) {
                findings.copy(table.partitioned() ? "a partition was attached" : "it was attached or detached");
            } else if (was.file() != leaf.file() && !keepsItsRows(old, table, was, leaf)) {
                findings.copy((table.partitioned() ? "a partition" : "it") + " was rewritten or truncated");
            }
        }
        if (!former.isEmpty()) {
            findings.copy("a partition was dropped or detached");
        }
    }

    /**
     * Whether a new file holds just the rows that the stream accounts for. ALTER COLUMN TYPE can compute anything, but it
     * leaves a trace in the column's version. Otherwise the stream misses only the truncation of a partition, and the writes
     * to a table that was unlogged for a while.
     */
    private static boolean keepsItsRows(PublishedRelation old, PublishedRelation table, Leaf was, Leaf leaf) {
        Membership membership = membership(table);
        boolean listed = membership.listed() && !table.partitioned();
        // SET UNLOGGED replaces the TOAST table, which TRUNCATE, CLUSTER and VACUUM FULL keep.
        boolean sameToast = leaf.toast() == was.toast();
        if (!versions(old).equals(versions(table)) || !(listed || sameToast)) {
            return false;
        }
        // Whoever leaves TRUNCATE out of a publication wants the rows kept, even without a TOAST table to go by.
        return !membership.truncates() || listed || (leaf.toast() != 0 && !table.partitioned());
    }

    private static Map<Integer, Long> versions(PublishedRelation table) {
        return table.columns().stream()
                .collect(Collectors.toMap(PublishedRelation.Column::number, PublishedRelation.Column::version));
    }

    /** Which key is the replica identity makes no difference to the rows. */
    private static Map<Boolean, List<Integer>> keys(PublishedRelation table) {
        return table.keys().stream()
                .collect(Collectors.toMap(PublishedRelation.Key::primary, PublishedRelation.Key::columns));
    }

    private static Membership membership(PublishedRelation table) {
        return Objects.requireNonNull(table.membership());
    }
}
