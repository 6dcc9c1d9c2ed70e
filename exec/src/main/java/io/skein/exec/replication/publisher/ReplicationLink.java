package io.skein.exec.replication.publisher;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A replication connection, which makes and drops slots and at last becomes a stream of changes. */
public final class ReplicationLink implements AutoCloseable {
    private static final int FIRST_WITH_FAILOVER = 17;

    /** Only later versions have the columns that tell of invalidation for other reasons than a lost log. */
    private static final String SLOT = """
            SELECT plugin = 'pgoutput' AND database = current_database() AS suitable, active, two_phase,
                coalesce(confirmed_flush_lsn, '0/0') AS confirmed,
                wal_status = 'lost' OR to_jsonb(s) ->> 'invalidation_reason' IS NOT NULL
                    OR to_jsonb(s) ->> 'conflicting' = 'true' AS invalidated
            FROM pg_replication_slots s WHERE slot_name = ?""";

    /**
     * By default the publisher gathers 64 MB of changes before it sends any, and so has most of a large transaction left to
     * send at its commit. A publisher that has been tuned to another size keeps it.
     */
    private static final String SMALL_BLOCKS = """
            SELECT set_config(name, '2MB', false) FROM pg_settings
            WHERE name = 'logical_decoding_work_mem' AND setting = boot_val""";

    private final Link link;

    /**
     * Where a new slot begins.
     *
     * @param position the snapshot has exactly the transactions that committed before it
     * @param snapshot can be imported until the next command of the connection that made the slot
     */
    public record SlotStart(String slot, long position, String snapshot) {}

    /** The publisher's log, and how far it is on the disk. */
    public record LogEnd(ReplicaProgress.Origin origin, long position) {}

    /**
     * A slot as the publisher lists it.
     *
     * @param confirmed it sends no commit from before this position
     * @param active whether a connection uses it
     * @param invalidated whether the publisher has given up the log or the catalog rows that it needs
     */
    public record SlotState(long confirmed, boolean active, boolean invalidated, boolean twoPhase) {}

    ReplicationLink(Link link) {
        this.link = link;
    }

    public LogEnd identify() {
        return link.query(
                        "identify the system",
                        "IDENTIFY_SYSTEM",
                        row -> new LogEnd(
                                new ReplicaProgress.Origin(row.getString("systemid"), row.getLong("timeline")),
                                Lsn.parse(row.getString("xlogpos"))))
                .get(0);
    }

    /** Where the history of a timeline leaves an earlier one, or {@link Lsn#NONE} if it does not descend from that. */
    public long forkPosition(long earlier, long timeline) {
        if (timeline < earlier) {
            return Lsn.NONE;
        }
        return link.query("read the timeline's history", "TIMELINE_HISTORY " + timeline, row -> row.getString(2))
                .get(0)
                .lines()
                .map(line -> line.split("\t", -1))
                .filter(fields -> fields[0].equals(Long.toString(earlier)))
                .mapToLong(fields -> Lsn.parse(fields[1]))
                .findFirst()
                .orElse(Lsn.NONE);
    }

    /** Null if there is none. Fails for a slot that must be somebody else's, so that it is never dropped. */
    public @Nullable SlotState slot(String name) {
        Link.RowReader<SlotState> reader = row -> {
            if (!row.getBoolean("suitable")) {
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "replication slot \"%s\" is not a pgoutput slot of the publisher's database; choose another slot_name",
                        name);
            }
            return new SlotState(
                    Lsn.parse(row.getString("confirmed")),
                    row.getBoolean("active"),
                    row.getBoolean("invalidated"),
                    row.getBoolean("two_phase"));
        };
        return link.query("read replication slot \"" + name + "\"", SLOT, reader, name).stream()
                .findFirst()
                .orElse(null);
    }

    /** Copies another connection's temporary slot to this one, and returns the name of the copy. */
    public String takeOver(String slot) {
        link.query(
                "copy replication slot \"" + slot + "\"",
                "SELECT pg_copy_logical_replication_slot(?::name, ?::name, true)",
                row -> true,
                slot,
                ownSlotName());
        return ownSlotName();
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
        return createSlot(new Subscription.Slot(ownSlotName(), true));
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
        if (subscription.streaming() == Subscription.Streaming.PARALLEL) {
            link.execute("ask for small blocks", SMALL_BLOCKS);
        }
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
        return start("start streaming from slot \"" + slot + "\"", command);
    }

    /** The log as it is written from now on. It has no slot, so what is confirmed on it only releases the commits that wait. */
    public ChangeStream physicalStream() {
        return start(
                "start streaming the log",
                "START_REPLICATION PHYSICAL " + Lsn.text(identify().position()));
    }

    @Override
    public void close() {
        link.close();
    }

    private ChangeStream start(String purpose, String command) {
        long timeout = link.query(
                        "read wal_sender_timeout",
                        "SELECT setting FROM pg_settings WHERE name = 'wal_sender_timeout'",
                        row -> row.getLong(1))
                .get(0);
        long silenceMillis = timeout > 0 ? timeout : TimeUnit.SECONDS.toMillis(Publisher.SILENCE_SECONDS);
        link.limitSilence(silenceMillis);
        return new ChangeStream(link, Link.attempt(purpose, () -> link.copies().copyDual(command)), silenceMillis);
    }

    private String ownSlotName() {
        return "skein_" + link.processId();
    }
}
