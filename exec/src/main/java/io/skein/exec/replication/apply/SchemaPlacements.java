package io.skein.exec.replication.apply;

import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedRelation.Column;
import io.skein.core.catalog.PublishedSchema;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Matches the stream's descriptions to what is known of the publisher's schema. A description gives a table's OID, but not the
 * numbers of its columns. It lists them in the order of those numbers, so they are matched by their count and position, and
 * the names and types only confirm that.
 */
public final class SchemaPlacements {
    private static final Placement LEFT_OUT = new Placement.LeftOut();
    private static final Placement OTHER_COLUMNS = new Placement.Misfit("its columns are not the known ones");

    private SchemaPlacements() {}

    /** For a stream in which nothing is expected to change, so that any difference is a misfit. */
    public static Placements following(Mirror mirror) {
        return described -> {
            PublishedRelation known = published(mirror.schema(), described);
            Mirror.Table local = mirror.tables().get(described.oid());
            if (known == null || local == null || local.state() != Mirror.State.READY) {
                return new Placement.Misfit("it has joined the publication");
            }
            if (!known.name().equals(described.name())) {
                return new Placement.Misfit("it has been renamed");
            }
            return place(described, known, known, local.id());
        };
    }

    /**
     * For the stretch of the stream that leads from one schema to another, once the local tables have the shape of the later.
     * A table that has left the publication but stays here gets the changes that it had until then.
     *
     * @param leftOut the OIDs of the tables whose changes are not wanted
     */
    public static Placements switching(PublishedSchema earlier, Mirror later, Set<Long> leftOut) {
        return described -> {
            PublishedRelation before = published(earlier, described);
            PublishedRelation after = published(later.schema(), described);
            Mirror.Table local = later.tables().get(described.oid());
            // A root that has become a mere parent has no rows of its own, since its partitions are copied.
            boolean unwanted = after == null
                    && (before == null || later.schema().relations().containsKey(described.oid()));
            if (local == null || unwanted || leftOut.contains(described.oid())) {
                return LEFT_OUT;
            }
            return place(
                    described,
                    Objects.requireNonNullElse(before, after),
                    Objects.requireNonNullElse(after, before),
                    local.id());
        };
    }

    private static @Nullable PublishedRelation published(PublishedSchema schema, RemoteTable described) {
        PublishedRelation relation = schema.relations().get(described.oid());
        return relation != null && relation.published() ? relation : null;
    }

    private static Placement place(
            RemoteTable described, PublishedRelation before, PublishedRelation after, long tableId) {
        RemoteTable.Source source = described.source();
        Placement misfit = source != null && after.partitioned() ? misfitOf(source, before, after) : null;
        if (misfit != null) {
            return misfit;
        }
        List<Integer> numbers = numbersOf(described.columns().size(), numbersOf(before), numbersOf(after));
        if (numbers == null
                || !IntStream.range(0, numbers.size())
                        .allMatch(at -> confirms(described.columns().get(at), numbers.get(at), before, after))) {
            return OTHER_COLUMNS;
        }
        List<Integer> identity = identityOf(described, numbers, before, after);
        boolean isWholeRow = identity.containsAll(numbers);
        if (!isWholeRow && !numbersOf(after).containsAll(identity)) {
            return new Placement.Misfit("a column of its replica identity has been dropped");
        }
        List<RemoteTable.Column> columns = new ArrayList<>();
        for (int at = 0; at < numbers.size(); at++) {
            RemoteTable.Column sent = described.columns().get(at);
            String name = after.column(numbers.get(at)).map(Column::name).orElse(Placement.Into.DROPPED);
            columns.add(new RemoteTable.Column(
                    name, identity.contains(numbers.get(at)), sent.typeOid(), sent.typeModifier()));
        }
        boolean isKey = after.keys().stream().anyMatch(key -> identity.containsAll(key.columns()));
        Set<String> addedSince = after.columns().stream()
                .filter(column -> !numbers.contains(column.number()))
                .map(Column::name)
                .collect(Collectors.toSet());
        return new Placement.Into(
                tableId,
                new RemoteTable(described.oid(), after.name(), List.copyOf(columns), null),
                after.keys().stream().map(key -> after.namesOf(key.columns())).toList(),
                addedSince,
                after.partitioned() && !isWholeRow && !isKey);
    }

    /** Null unless a root's row came from a partition that may have lost it without a word in the stream. */
    private static Placement.@Nullable Misfit misfitOf(
            RemoteTable.Source source, PublishedRelation before, PublishedRelation after) {
        PublishedRelation.Leaf leaf = after.leaf(source.partition()).orElse(null);
        // A partition that came and went between two looks at the catalog has left no other trace.
        if (leaf == null) {
            return new Placement.Misfit("it had a partition that it does not have now");
        }
        // A partition keeps its file if the transaction that created it also truncates it, so the catalog shows
        // nothing.
        // That may have been a subtransaction, which has a later id than its parent. Ids wrap around.
        if (before.leaf(leaf.oid()).isEmpty()
                && source.xid() - leaf.attachments().get(0).intValue() <= 0) {
            return new Placement.Misfit("a partition may have been created, filled and truncated in one transaction");
        }
        return null;
    }

    /**
     * The stream describes a root by the root's own identity, but names each row by that of its leaf, and does not say which leaf
     * that is. So only the columns that all leaves' identities share are certain to be there.
     */
    private static List<Integer> identityOf(
            RemoteTable described, List<Integer> numbers, PublishedRelation before, PublishedRelation after) {
        if (!after.partitioned()) {
            return IntStream.range(0, numbers.size())
                    .filter(at -> described.columns().get(at).isIdentity())
                    .mapToObj(numbers::get)
                    .toList();
        }
        List<Integer> identity = new ArrayList<>(numbers);
        for (PublishedRelation version : List.of(before, after)) {
            List<Integer> shared = version.sharedIdentity();
            identity.removeIf(number -> version.column(number).isPresent() && !shared.contains(number));
        }
        return identity;
    }

    private static List<Integer> numbersOf(PublishedRelation relation) {
        return relation.columns().stream().map(Column::number).toList();
    }

    /**
     * Which columns a description with so many has, or null if that is uncertain. Columns are added at the end, so the count
     * tells which of them there were. It does not tell which of several dropped ones went first.
     */
    private static @Nullable List<Integer> numbersOf(int count, List<Integer> before, List<Integer> after) {
        if (after.size() >= before.size() && after.subList(0, before.size()).equals(before)) {
            return count >= before.size() && count <= after.size() ? after.subList(0, count) : null;
        }
        if (before.containsAll(after)) {
            return count == before.size() ? before : count == after.size() ? after : null;
        }
        return null;
    }

    /** One migration may rename a column and the next widen it, so the name and the type are confirmed one by one. */
    private static boolean confirms(
            RemoteTable.Column sent, int number, PublishedRelation before, PublishedRelation after) {
        List<Column> versions = new ArrayList<>();
        before.column(number).ifPresent(versions::add);
        after.column(number).ifPresent(versions::add);
        return versions.stream().anyMatch(column -> column.name().equals(sent.name()))
                && versions.stream()
                        .anyMatch(
                                column -> column.type() == sent.typeOid() && column.modifier() == sent.typeModifier());
    }
}
