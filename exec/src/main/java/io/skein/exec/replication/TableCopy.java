package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherErrors;
import io.skein.exec.replication.publisher.ReplicationLink;
import io.skein.exec.replication.publisher.SnapshotReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Copies tables from a slot's snapshot. The first connection locks them and reads, and further ones help it. A helper never
 * waits long for a lock, because it may be queued behind DDL that in turn waits for the first connection.
 */
final class TableCopy implements AutoCloseable {
    /** Each takes one of the publisher's connections. */
    private static final int MOST_COPIERS = 8;

    private static final long POLL_NANOS = 5_000_000;

    private final Attempt attempt;
    private final Queue<Work> work = new ConcurrentLinkedQueue<>();

    /** With the queries that read their slices. */
    private final Map<PublishedRelation, List<String>> tables = new LinkedHashMap<>();

    private @Nullable ReplicationLink slotHolder;
    private ReplicationLink.@Nullable SlotStart start;
    private @Nullable SnapshotReader first;
    private volatile @Nullable ApplyFailure refusal;

    private record Work(TableLoad load, int slice, String query) {}

    TableCopy(Attempt attempt) {
        this.attempt = attempt;
    }

    /** A slot that serves only for its snapshot, and lasts until this is closed. */
    ReplicationLink.SlotStart createSlot() {
        slotHolder = attempt.publisher.replication();
        return slotHolder.createOwnSlot();
    }

    /** Imports a slot's snapshot, and returns the schema in it. */
    PublishedSchema open(ReplicationLink.SlotStart slot) {
        start = slot;
        first = attempt.publisher.reader(slot);
        return first.schema(attempt.subscription());
    }

    /** Chooses the tables, and keeps DDL away from them. Returns false if DDL has got to one first, so that the snapshot is no use. */
    boolean lock(List<PublishedRelation> chosen) {
        for (PublishedRelation table : chosen) {
            List<String> slices = Objects.requireNonNull(first).tryLock(table);
            if (slices == null) {
                return false;
            }
            tables.put(table, slices);
        }
        return true;
    }

    /** Within the session's transaction: fills the local tables, which are empty. */
    void load(Mirror mirror) {
        if (tables.isEmpty()) {
            return;
        }
        attempt.status.enter(Status.State.COPYING);
        attempt.status.rowsCopied.reset();
        try {
            attempt.session.inSnapshot(context -> load(mirror, Objects.requireNonNull(first), context));
        } catch (SqlError error) {
            throw refusal == null ? error : new Obstacle(refusal);
        }
    }

    @Override
    public void close() {
        if (first != null) {
            first.close();
        }
        if (slotHolder != null) {
            slotHolder.close();
        }
    }

    private void load(Mirror mirror, SnapshotReader reader, StatementContext context) {
        List<TableLoad> loads = new ArrayList<>(tables.size());
        List<PublisherCall<?>> helpers = new ArrayList<>(MOST_COPIERS);
        try {
            tables.forEach((table, slices) -> {
                long id =
                        Objects.requireNonNull(mirror.tables().get(table.oid())).id();
                TableLoad load = new TableLoad(table, id, slices.size(), context);
                loads.add(load);
                for (int slice = 0; slice < slices.size(); slice++) {
                    work.add(new Work(load, slice, slices.get(slice)));
                }
            });
            int threads = loads.stream().allMatch(TableLoad::isParallelSafe)
                    ? Math.min(context.job().workers() + 1, MOST_COPIERS)
                    : 1;
            for (int left = Math.min(threads, work.size()) - 1; left > 0; left--) {
                helpers.add(new PublisherCall<>(attempt.subscription(), "copy", own -> help(own, context)));
            }
            for (TableLoad load : loads) {
                readUntilWhole(load, reader, context);
                blaming(load, load::finish);
            }
        } finally {
            // The helpers must have ended before the statement's memory is freed, and an iterator would take heap.
            for (int i = 0; i < helpers.size(); i++) {
                helpers.get(i).close();
            }
            loads.forEach(TableLoad::close);
        }
    }

    private void readUntilWhole(TableLoad load, SnapshotReader reader, StatementContext context) {
        while (!load.isWhole()) {
            context.job().checkCancelled();
            Work next = work.poll();
            if (next == null) {
                LockSupport.parkNanos(POLL_NANOS);
            } else {
                copy(next, reader);
            }
        }
    }

    /** A helper's failure is that of the whole copy, unless the publisher merely has no connection for it. */
    private boolean help(Publisher own, StatementContext context) {
        try (SnapshotReader reader = own.reader(Objects.requireNonNull(start))) {
            for (Work next = work.poll(); next != null; next = work.poll()) {
                if (reader.tryLock(next.load.published()) == null) {
                    return work.add(next);
                }
                copy(next, reader);
            }
            return true;
        } catch (RuntimeException | Error failure) {
            if (!(failure instanceof SqlError error && PublisherErrors.lacksConnections(error))) {
                context.job().fail(failure);
            }
            return false;
        }
    }

    private void copy(Work next, SnapshotReader reader) {
        blaming(next.load, () -> next.load.copy(next.slice, next.query, reader, attempt.status.rowsCopied));
    }

    private void blaming(TableLoad load, Runnable step) {
        try {
            step.run();
        } catch (SqlError error) {
            // The other copiers fail with the first one's error.
            if (refusal == null && error.state() != SqlState.CONNECTION_BROKEN) {
                refusal = new ApplyFailure(
                        error.in("while copying table \"" + load.published().name() + "\""),
                        load.published().name().toString(),
                        null,
                        Lsn.NONE);
            }
            throw error;
        }
    }
}
