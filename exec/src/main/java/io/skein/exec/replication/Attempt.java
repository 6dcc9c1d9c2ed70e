package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.apply.Applier;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.publisher.ChangeStream;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherCatalog;
import io.skein.exec.replication.publisher.ReplicationLink;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One connection's worth of a subscription's life: the copy that is due, and then the stream. */
final class Attempt implements AutoCloseable {
    /** How long the stream rests while a slot is being made, before it takes another step. */
    private static final long SLOT_PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final SubscriptionResources site;
    private final Subscription subscription;
    private final Status status;
    private final Publisher publisher;
    private final LocalSession session;
    private final ApplySupervisor replica;
    private final TableCopy copy;
    private @Nullable StreamReader reader;
    private volatile boolean closed;

    Attempt(SubscriptionResources site, Subscription subscription, Status status) {
        this.site = site;
        this.subscription = subscription;
        this.status = status;
        this.publisher = new Publisher(subscription);
        this.session = site.sessions().get();
        this.replica = new ApplySupervisor(subscription, publisher, session, status, site.listeners());
        this.copy = new TableCopy(subscription, publisher, session, status);
    }

    /** Returns only when the subscription's tables have changed, so that the next attempt may start at once. */
    void run() {
        replica.inspectPublisher();
        Subscription.Slot slot = Objects.requireNonNull(subscription.slot());
        try {
            if (slot.temporary()) {
                followTemporary(slot);
            } else if (subscription.awaitingCopy().isEmpty()) {
                follow(publisher.replication(), slot.name());
            } else {
                copyBeside(slot);
            }
        } catch (SqlError error) {
            if (!replica.scheduleCopies()) {
                throw error;
            }
        } finally {
            status.temporarySlot = null;
        }
    }

    /** After a failure: what no new connection would get past, if that is what it was. */
    @Nullable
    ApplyFailure obstacle() {
        return copy.obstacle() != null ? copy.obstacle() : replica.obstacle();
    }

    /** Whether the stream worked for a while before it failed. */
    boolean wasHealthy() {
        return reader != null && reader.isHealthy();
    }

    /** Any thread may call it, which makes {@link #run} fail. */
    @Override
    public void close() {
        closed = true;
        publisher.close();
        session.close();
    }

    /** On the subscription's thread: ends what a full heap may have kept {@link #run} from ending. */
    void clearUp() {
        if (reader != null) {
            reader.close();
        }
        close();
    }

    /** The changes since the last connection are gone with its slot, so whatever that had brought is copied again. */
    private void followTemporary(Subscription.Slot slot) {
        ReplicationLink link = publisher.replication();
        ReplicationLink.SlotStart start = createTemporary(link, slot);
        status.temporarySlot = start.slot();
        boolean first = site.database().position(subscription.id()) == Lsn.NONE;
        copy.run(start, first ? subscription.awaitingCopy() : subscription.allTables());
        follow(link, start.slot());
    }

    /** The default name may be held by another instance of the application, or by a connection that is yet to be reaped. */
    private ReplicationLink.SlotStart createTemporary(ReplicationLink link, Subscription.Slot slot) {
        try {
            return link.createSlot(slot);
        } catch (SqlError error) {
            if (error.state() != SqlState.DUPLICATE_OBJECT || !slot.name().equals(subscription.name())) {
                throw error;
            }
            return link.createOwnSlot();
        }
    }

    private void follow(ReplicationLink link, String slot) {
        try (StreamReader stream = open(link, slot)) {
            status.enter(Status.State.STREAMING);
            stream.readUntil(Long.MAX_VALUE);
        }
    }

    /** Copies from a second slot's snapshot, once the tables that follow the first have been brought to the same position. */
    private void copyBeside(Subscription.Slot slot) {
        try (PublisherCall<ReplicationLink.SlotStart> second = new PublisherCall<>(
                subscription, "snapshot", other -> other.replication().createOwnSlot())) {
            ReplicationLink link = publisher.replication();
            try (link;
                    StreamReader stream = open(link, slot.name())) {
                status.enter(Status.State.COPYING);
                long reached = readWhileWaiting(second, stream);
                if (reached > second.result().position()) {
                    return;
                }
                if (!subscription.tables().isEmpty()) {
                    stream.readUntil(second.result().position());
                }
            }
            copy.run(second.result(), subscription.awaitingCopy());
        }
    }

    /**
     * A new slot waits for the publisher's writers, and they may be waiting for this standby. So the stream goes on, in steps
     * to positions that the slot has had time to start at and has not. Returns the last of them.
     */
    private long readWhileWaiting(PublisherCall<?> slot, StreamReader stream) {
        try (PublisherCatalog catalog = publisher.catalog()) {
            long reached = Lsn.NONE;
            for (long next = catalog.flushedPosition();
                    !slot.await(SLOT_PATIENCE_NANOS, stream::keepAlive);
                    next = catalog.flushedPosition()) {
                stream.readUntil(next);
                reached = next;
            }
            return reached;
        }
    }

    private StreamReader open(ReplicationLink link, String slot) {
        Subscription current =
                site.database().catalog().subscription(subscription.id()).orElse(subscription);
        ChangeStream stream = link.stream(subscription, slot, site.database().position(subscription.id()));
        // After a copy more tables follow. Any other change to the definition ends this attempt anyway.
        Subscription followed = Objects.requireNonNull(subscription.slot()).temporary() ? current : subscription;
        reader = new StreamReader(
                stream,
                status,
                this::requireOpen,
                keepAlive -> new Applier(
                        site.database(),
                        site.budget(),
                        site.pool(),
                        followed,
                        status.counts,
                        replica.keptAliveBy(keepAlive)));
        return reader;
    }

    private void requireOpen() {
        if (closed) {
            throw SqlState.QUERY_CANCELED.error("%s is being stopped", subscription);
        }
    }
}
