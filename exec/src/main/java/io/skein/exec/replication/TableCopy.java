package io.skein.exec.replication;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Transaction;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.PublishedTable;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.ReplicationLink;
import io.skein.exec.replication.publisher.SnapshotReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies tables from a slot's snapshot over several connections, and commits them together with the slot's position. */
final class TableCopy {
    /** Each takes one of the publisher's connections. */
    private static final int MOST_COPIERS = 8;

    /** The classes of errors that the rows themselves cause: bad values, broken constraints and what is not supported. */
    private static final Set<String> LASTING_ERRORS = Set.of("22", "23", "0A");

    private final Subscription subscription;
    private final Publisher publisher;
    private final LocalSession session;
    private final Status status;
    private volatile @Nullable ApplyFailure obstacle;

    private record Work(TableLoad load, SnapshotReader.Slice slice) {}

    TableCopy(Subscription subscription, Publisher publisher, LocalSession session, Status status) {
        this.subscription = subscription;
        this.publisher = publisher;
        this.session = session;
        this.status = status;
    }

    /** Changes a subscription's definition as it is now, which a statement may have altered since this copy of it was taken. */
    static void redefine(Transaction transaction, Subscription known, UnaryOperator<Subscription> change) {
        transaction.lockSubscription(known.name());
        transaction.define(change.apply(Subscriptions.named(known.name(), transaction.catalog())));
    }

    /** The rows of a table that has been following the stream are replaced. Any other keeps what it has, as in PostgreSQL. */
    void run(ReplicationLink.SlotStart start, Map<QualifiedName, Long> targets) {
        status.enter(Status.State.COPYING);
        status.rowsCopied.reset();
        long startedAt = Status.now();
        try (SnapshotReader guard = publisher.reader(start)) {
            List<PublishedTable> tables = guard.lockedTables(subscription.publications(), targets.keySet());
            session.transact(transaction -> {
                tables.forEach(table -> prepare(table, idOf(table, targets), transaction));
                session.inSnapshot(context -> load(start, tables, targets, context));
                redefine(transaction, subscription, current -> following(current, targets));
                transaction.advance(subscription.id(), start.position());
            });
        }
        status.completeAsOf = startedAt;
        status.confirm(start.position());
    }

    /** The rows that could not be stored, if that is why the copy failed. */
    @Nullable
    ApplyFailure obstacle() {
        return obstacle;
    }

    private static Subscription following(Subscription current, Map<QualifiedName, Long> copied) {
        Map<QualifiedName, Long> following = new HashMap<>(current.tables());
        Map<QualifiedName, Long> awaiting = new HashMap<>();
        current.awaitingCopy()
                .forEach((name, id) -> (id.equals(copied.get(name)) ? following : awaiting).put(name, id));
        return current.withTables(following, awaiting);
    }

    private static long idOf(PublishedTable table, Map<QualifiedName, Long> targets) {
        return Objects.requireNonNull(targets.get(table.name()));
    }

    private void prepare(PublishedTable table, long id, Transaction transaction) {
        session.prepareFor(table, id);
        if (subscription.tables().containsKey(table.name())) {
            transaction.lockExclusively(id);
            Catalog catalog = transaction.catalog();
            catalog.treeOf(catalog.table(id)).tables().stream()
                    .filter(part -> !part.isPartitioned())
                    .forEach(transaction::truncateForLaterReaders);
        }
    }

    private void load(
            ReplicationLink.SlotStart start,
            List<PublishedTable> tables,
            Map<QualifiedName, Long> targets,
            StatementContext context) {
        List<TableLoad> loads = tables.stream()
                .map(table -> new TableLoad(table, idOf(table, targets), context))
                .toList();
        Queue<Work> work = new ConcurrentLinkedQueue<>();
        loads.forEach(load -> load.slices().forEach(slice -> work.add(new Work(load, slice))));
        int threads = loads.stream().allMatch(TableLoad::isParallelSafe)
                ? Math.min(context.job().workers() + 1, MOST_COPIERS)
                : 1;
        List<PublisherCall<?>> copiers = new ArrayList<>(threads);
        try {
            for (int left = Math.min(threads, work.size()); left > 0; left--) {
                copiers.add(new PublisherCall<>(subscription, "copy", own -> copySlices(own, start, work, context)));
            }
            for (TableLoad load : loads) {
                load.awaitSlices();
                blaming(load, load::finish);
            }
        } finally {
            // Without an iterator, which would take memory: the copiers must have ended before the statement's is
            // freed.
            for (int i = 0; i < copiers.size(); i++) {
                copiers.get(i).close();
            }
            loads.forEach(TableLoad::close);
        }
    }

    /** One copier's share. Its failure is that of the whole copy. */
    private boolean copySlices(
            Publisher own, ReplicationLink.SlotStart start, Queue<Work> work, StatementContext context) {
        try (SnapshotReader reader = own.reader(start)) {
            Stream.generate(work::poll)
                    .takeWhile(Objects::nonNull)
                    .forEach(next -> blaming(next.load, () -> next.load.copy(next.slice, reader, status.rowsCopied)));
            return true;
        } catch (RuntimeException | Error failure) {
            context.job().fail(failure);
            return false;
        }
    }

    private void blaming(TableLoad load, Runnable step) {
        try {
            step.run();
        } catch (SqlError error) {
            boolean lasting = LASTING_ERRORS.contains(error.state().code().substring(0, 2))
                    || error.state() == SqlState.OUT_OF_MEMORY;
            // The other copiers fail with the first one's error.
            if (lasting && obstacle == null) {
                obstacle = new ApplyFailure(
                        error.in("while copying table \"" + load.name() + "\""),
                        load.name().toString(),
                        null,
                        Lsn.NONE);
            }
            throw error;
        }
    }
}
