package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A replication connection, which makes and drops slots and at last becomes a stream of changes. */
public final class ReplicationLink implements AutoCloseable {
    private static final int FIRST_WITH_FAILOVER = 17;

    private final Link link;

    /**
     * Where a new slot begins.
     *
     * @param position the snapshot has exactly the transactions that committed before it
     * @param snapshot can be imported until the next command of the connection that made the slot
     */
    public record SlotStart(String slot, long position, String snapshot) {}

    ReplicationLink(Link link) {
        this.link = link;
    }

    /** Waits for the transactions that are writing on the publisher. */
    public SlotStart createSlot(Subscription.Slot slot) {
        // PostgreSQL keeps no temporary slot across a failover, and whoever has one copies afresh anyway.
        boolean failover = slot.failover() && !slot.temporary();
        String command = "CREATE_REPLICATION_SLOT %s %s LOGICAL pgoutput %s"
                .formatted(
                        Link.quoted(slot.name()),
                        slot.temporary() ? "TEMPORARY" : "",
                        failover && link.version() >= FIRST_WITH_FAILOVER
                                ? "(SNAPSHOT 'export', FAILOVER)"
                                : "EXPORT_SNAPSHOT");
        return link.withoutTimeout(() -> link.query(
                        "create replication slot \"" + slot.name() + "\"",
                        command,
                        row -> new SlotStart(
                                slot.name(),
                                Lsn.parse(row.getString("consistent_point")),
                                row.getString("snapshot_name"))))
                .get(0);
    }

    /** A temporary slot under a name that no other connection has. */
    public SlotStart createOwnSlot() {
        return createSlot(new Subscription.Slot("skein_" + link.processId(), true));
    }

    /** Fails if the slot is to outlive a failover and the publisher is too old for that. */
    public void requireSupport(Subscription.Slot slot) {
        if (slot.failover() && link.version() < FIRST_WITH_FAILOVER) {
            throw SqlError.unsupported("failover with a publisher before PostgreSQL " + FIRST_WITH_FAILOVER);
        }
    }

    /** Marks or unmarks a slot that exists, and waits until it is no longer in use for that. */
    public void setFailover(Subscription.Slot slot) {
        requireSupport(slot);
        if (!slot.temporary() && link.version() >= FIRST_WITH_FAILOVER) {
            link.execute(
                    "alter replication slot \"" + slot.name() + "\"",
                    "ALTER_REPLICATION_SLOT %s (FAILOVER %s)".formatted(Link.quoted(slot.name()), slot.failover()));
        }
    }

    /** Waits until the slot is no longer in use. One that does not exist is no error. */
    public void dropSlot(String name) {
        try {
            link.withoutTimeout(() -> {
                link.execute(
                        "drop replication slot \"" + name + "\"",
                        "DROP_REPLICATION_SLOT " + Link.quoted(name) + " WAIT");
                return this;
            });
        } catch (SqlError failure) {
            if (failure.state() != SqlState.UNDEFINED_OBJECT) {
                throw failure;
            }
        }
    }

    /** The transactions that commit from a position on, or from the slot's own if that is later. */
    public ChangeStream stream(Subscription subscription, String slot, long from) {
        long timeout = link.query(
                        "read wal_sender_timeout",
                        "SELECT setting FROM pg_settings WHERE name = 'wal_sender_timeout'",
                        row -> row.getLong(1))
                .get(0);
        long silenceMillis = timeout > 0 ? timeout : TimeUnit.SECONDS.toMillis(Publisher.SILENCE_SECONDS);
        link.limitSilence(silenceMillis);
        String publications =
                subscription.publications().stream().map(Link::quoted).collect(Collectors.joining(","));
        // Later protocols add nothing that the apply workers need, so one serves every version and mode.
        String command =
                "START_REPLICATION SLOT %s LOGICAL %s (proto_version '2', publication_names %s, streaming '%s')"
                        .formatted(
                                Link.quoted(slot),
                                Lsn.text(from),
                                Link.literal(publications),
                                subscription.streaming() != Subscription.Streaming.OFF);
        return new ChangeStream(
                Link.attempt(
                        "start streaming from slot \"" + slot + "\"",
                        () -> link.copies().copyDual(command)),
                silenceMillis);
    }

    @Override
    public void close() {
        link.close();
    }
}
