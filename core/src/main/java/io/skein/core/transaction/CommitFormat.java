package io.skein.core.transaction;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.CatalogFormat;
import io.skein.core.catalog.Comments;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.SubscriptionFormat;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.storage.table.ChangesFormat;
import io.skein.core.storage.table.RowIds;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.user.UserType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A commit as a record of the log. */
final class CommitFormat {
    private enum Step {
        CREATE_SCHEMA,
        DROP_SCHEMA,
        DEFINE,
        DROP,
        EMPTY_TABLE,
        START_SEQUENCE,
        SUBSCRIBE,
        UNSUBSCRIBE,
        /** Format 1 knew only a subscription's position. */
        ADVANCE,
        PROGRESS,
        DESCRIBE
    }

    private CommitFormat() {}

    static void write(Commit commit, RecordWriter out) {
        out.number(commit.number())
                .list(commit.catalogChanges(), change -> writeChange(change, out))
                .list(
                        commit.writes(),
                        write -> ChangesFormat.write(
                                write.changes(),
                                commit.after().catalog().table(write.tableId()),
                                out.number(write.tableId()).number(write.firstRow())))
                .list(commit.sequences(), id -> counter(commit.after(), id).write(out.number(id)));
    }

    /** Reads the commit that follows these contents, and moves its sequences on. */
    static Commit read(RecordReader in, Contents before) {
        long number = in.number();
        List<CatalogChange> changes = new ArrayList<>();
        Contents after = readChanges(in, before, changes);
        List<Commit.Write> writes = in.list(() -> {
            long tableId = in.number();
            SharedTable table = Objects.requireNonNull(after.tables().get(tableId));
            return new Commit.Write(
                    tableId,
                    table,
                    RowIds.checked(in.number()),
                    ChangesFormat.read(in, after.catalog().table(tableId)));
        });
        in.repeat(() -> counter(after, in.number()).read(in));
        return new Commit(number, before, after, changes, writes, List.of());
    }

    /** Reads changes into a list and returns their result. Each is applied at once, since the next may name its type. */
    static Contents readChanges(RecordReader in, Contents before, List<CatalogChange> changes) {
        Contents[] applied = {before};
        in.repeat(() -> {
            CatalogChange change = readChange(in, applied[0].catalog());
            changes.add(change);
            applied[0] = change.applyTo(applied[0]);
        });
        Contents after = applied[0];
        // A commit may define a partitioned table many times over, and each look at it takes in all its partitions.
        Map<Long, TableDefinition> defined = new HashMap<>();
        for (CatalogChange change : changes) {
            if (change instanceof CatalogChange.Define
                    && after.catalog().find(change.relationId()).orElse(null) instanceof TableDefinition table) {
                defined.put(table.id(), table);
            }
        }
        CatalogFormat.requireColumnsOfFamilies(defined.values(), after.catalog());
        for (TableDefinition table : defined.values()) {
            after = after.with(withoutLostSequences(table, after.catalog()));
        }
        return after;
    }

    /** A lasting table may use a temporary sequence, which is never stored. Its uses go as they would have with its session. */
    private static Catalog withoutLostSequences(TableDefinition table, Catalog catalog) {
        TableDefinition kept = table;
        for (long sequence : table.usedByTexts()) {
            kept = catalog.find(sequence).isPresent() ? kept : kept.independentOf(sequence);
        }
        return kept.equals(table) ? catalog : catalog.with(kept);
    }

    static void writeChange(CatalogChange change, RecordWriter out) {
        if (change instanceof CatalogChange.CreateSchema create) {
            out.constant(Step.CREATE_SCHEMA).text(create.name());
        } else if (change instanceof CatalogChange.DropSchema drop) {
            out.constant(Step.DROP_SCHEMA).text(drop.name());
        } else if (change instanceof CatalogChange.Define define) {
            CatalogFormat.write(define.relation(), out.constant(Step.DEFINE));
        } else if (change instanceof CatalogChange.Describe describe) {
            Comments.Subject subject = describe.subject();
            out.constant(Step.DESCRIBE)
                    .number(subject.owner())
                    .constant(subject.part())
                    .text(subject.name())
                    .optional(describe.text(), out::text);
        } else if (change instanceof CatalogChange.StartSequence start) {
            start.counter().write(out.constant(Step.START_SEQUENCE).number(start.relationId()));
        } else if (change instanceof CatalogChange.EmptyTable empty) {
            out.constant(Step.EMPTY_TABLE).number(empty.relationId());
        } else if (change instanceof CatalogChange.Subscribe subscribe) {
            SubscriptionFormat.write(subscribe.subscription(), out.constant(Step.SUBSCRIBE));
        } else if (change instanceof CatalogChange.Unsubscribe unsubscribe) {
            out.constant(Step.UNSUBSCRIBE).number(unsubscribe.subscriptionId());
        } else if (change instanceof CatalogChange.Advance advance) {
            advance.progress().write(out.constant(Step.PROGRESS).number(advance.subscriptionId()));
        } else {
            out.constant(Step.DROP).number(((CatalogChange.Drop) change).relationId());
        }
    }

    private static CatalogChange readChange(RecordReader in, Catalog catalog) {
        return switch (in.constant(Step.class)) {
            case CREATE_SCHEMA -> new CatalogChange.CreateSchema(in.text());
            case DROP_SCHEMA -> new CatalogChange.DropSchema(in.text());
            case DEFINE -> new CatalogChange.Define(CatalogFormat.readRelation(in, oid -> typeWithOid(oid, catalog)));
            case DESCRIBE ->
                new CatalogChange.Describe(
                        new Comments.Subject(in.number(), in.constant(Comments.Part.class), in.text()),
                        in.optional(in::text));
            case DROP -> new CatalogChange.Drop(in.number());
            case EMPTY_TABLE -> new CatalogChange.EmptyTable(in.number(), new SharedTable(in.memory()));
            case START_SEQUENCE -> new CatalogChange.StartSequence(in.number(), new SequenceCounter(0).read(in));
            case SUBSCRIBE -> new CatalogChange.Subscribe(SubscriptionFormat.read(in));
            case UNSUBSCRIBE -> new CatalogChange.Unsubscribe(in.number());
            case ADVANCE -> new CatalogChange.Advance(in.number(), ReplicaProgress.NONE.at(in.number()));
            case PROGRESS -> new CatalogChange.Advance(in.number(), ReplicaProgress.read(in));
        };
    }

    private static @Nullable SqlType typeWithOid(int oid, Catalog catalog) {
        return oid < TypeIdentity.FIRST_USER_OID
                ? TypeLibrary.withOid(oid)
                : catalog.type(UserType.idOf(oid)).orElse(null);
    }

    private static SequenceCounter counter(Contents contents, long id) {
        return Objects.requireNonNull(contents.sequences().get(id));
    }
}
