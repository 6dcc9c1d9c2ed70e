package io.skein.core.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A subscription to publications of a PostgreSQL server. Its position is no part of it, since that moves with every commit.
 *
 * @param connection a libpq connection string, which may hold a password
 * @param slot null once the subscription has been parted from its slot
 * @param skips the finish positions of the transactions that are to be left out, the one asked for last at the end
 */
public record Subscription(
        long id,
        String name,
        String connection,
        List<String> publications,
        Streaming streaming,
        @Nullable Slot slot,
        boolean enabled,
        List<Long> skips,
        Mirror mirror) {
    /** What becomes of a large transaction that has not committed yet. */
    public enum Streaming {
        /** The publisher keeps it. */
        OFF,
        /** It is spilled here. */
        ON,
        /** A worker decodes it as it arrives. */
        PARALLEL
    }

    /**
     * A replication slot on the publisher.
     *
     * @param temporary whether it lasts only as long as one connection
     * @param failover whether the publisher's standbys are to keep a copy of it
     */
    public record Slot(String name, boolean temporary, boolean failover) {
        public Slot(String name, boolean temporary) {
            this(name, temporary, false);
        }
    }

    /** Whether it writes to this table itself, now or after a copy. */
    public boolean feeds(long tableId) {
        return mirror.has(tableId);
    }

    public Subscription withName(String changed) {
        return new Subscription(id, changed, connection, publications, streaming, slot, enabled, skips, mirror);
    }

    public Subscription withConnection(String changed) {
        return new Subscription(id, name, changed, publications, streaming, slot, enabled, skips, mirror);
    }

    public Subscription withPublications(List<String> changed) {
        return new Subscription(id, name, connection, List.copyOf(changed), streaming, slot, enabled, skips, mirror);
    }

    public Subscription withStreaming(Streaming changed) {
        return new Subscription(id, name, connection, publications, changed, slot, enabled, skips, mirror);
    }

    public Subscription withSlot(@Nullable Slot changed) {
        return new Subscription(id, name, connection, publications, streaming, changed, enabled, skips, mirror);
    }

    public Subscription withEnabled(boolean changed) {
        return new Subscription(id, name, connection, publications, streaming, slot, changed, skips, mirror);
    }

    public Subscription withSkips(List<Long> changed) {
        return new Subscription(
                id, name, connection, publications, streaming, slot, enabled, List.copyOf(changed), mirror);
    }

    public Subscription withMirror(Mirror changed) {
        return new Subscription(id, name, connection, publications, streaming, slot, enabled, skips, changed);
    }

    /** Leaves out the connection string. */
    @Override
    public String toString() {
        return "subscription \"" + name + "\"";
    }
}
