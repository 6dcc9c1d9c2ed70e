package io.skein.exec.replication;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.replication.publisher.ChangeStream;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.ReplicationLink;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A subscription's slot, and the connection that reads it. PostgreSQL starts only one stream on a connection, so each stream
 * takes a new one. A temporary slot would end with its connection, and is therefore copied to the next.
 */
final class Feed {
    /** A publisher takes a moment to notice that a connection has ended, and keeps its slot busy until then. */
    private static final long RELEASE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final Subscription subscription;
    private final Subscription.Slot slot;
    private final Publisher publisher;
    private final Status status;
    private ReplicationLink link;
    private boolean used;

    Feed(Subscription subscription, Publisher publisher, Status status) {
        this.subscription = subscription;
        this.slot = Objects.requireNonNull(subscription.slot());
        this.publisher = publisher;
        this.status = status;
        this.link = publisher.replication();
    }

    boolean isTemporary() {
        return slot.temporary();
    }

    /** Whether its slot is a temporary one that has yet to be made. */
    boolean lacksSlot() {
        return slot.temporary() && status.temporarySlot == null;
    }

    /** A connection that is ready for commands. The last stream ends for that. */
    @SuppressWarnings("try") // The old connection holds the slot until the new one has it.
    ReplicationLink link() {
        if (used) {
            used = false;
            try (ReplicationLink old = link) {
                link = publisher.replication();
                if (status.temporarySlot != null) {
                    status.temporarySlot = link.takeOver(status.temporarySlot);
                }
            }
        }
        return link;
    }

    /** The state of the lasting slot once no connection uses it, or null if there is no such slot. */
    ReplicationLink.@Nullable SlotState idleSlot() {
        long start = System.nanoTime();
        while (true) {
            ReplicationLink.SlotState state = link().slot(slot.name());
            if (state == null || !state.active()) {
                return state;
            }
            if (System.nanoTime() - start > RELEASE_NANOS) {
                throw SqlState.OBJECT_IN_USE.error(
                        "replication slot \"%s\" is in use by another connection to the publisher", slot.name());
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /** The transactions that commit from a position on. */
    ChangeStream stream(long from) {
        ReplicationLink idle = link();
        if (!slot.temporary()) {
            ReplicationLink.SlotState state = idleSlot();
            // The publisher would start at the later of the two positions without a word.
            if (state == null || state.confirmed() > from) {
                throw new Gap("the slot was dropped, made again or read by another subscriber");
            }
        }
        used = true;
        return idle.stream(subscription, Objects.requireNonNullElse(status.temporarySlot, slot.name()), from);
    }

    /** Puts a new slot in the place of the old one. Its snapshot can be imported until this is used again. */
    ReplicationLink.SlotStart renew() {
        if (!slot.temporary()) {
            if (idleSlot() != null) {
                link.dropSlot(slot.name());
            }
            return link.createSlot(slot);
        }
        discardSlot();
        ReplicationLink.SlotStart start = createTemporary();
        status.temporarySlot = start.slot();
        return start;
    }

    /** Lets a temporary slot go with its connection. */
    void discardSlot() {
        if (status.temporarySlot != null) {
            status.temporarySlot = null;
            used = true;
        }
    }

    /** The default name may be held by another instance of the application, or by a connection that is yet to be reaped. */
    private ReplicationLink.SlotStart createTemporary() {
        try {
            return link().createSlot(slot);
        } catch (SqlError error) {
            if (error.state() != SqlState.DUPLICATE_OBJECT || !slot.name().equals(subscription.name())) {
                throw error;
            }
            return link.createOwnSlot();
        }
    }
}
