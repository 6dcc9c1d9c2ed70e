package io.skein.core.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A subscription to publications of a PostgreSQL server. Its position is no part of it, since that moves with every commit.
 *
 * @param connection a libpq connection string, which may hold a password
 * @param slot null once the subscription has been parted from its slot
 * @param skip the finish position of a transaction that is to be left out, or {@link Lsn#NONE}
 */
public record Subscription(
        long id,
        String name,
        String connection,
        List<String> publications,
        Streaming streaming,
        @Nullable Slot slot,
        boolean enabled,
        long skip,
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

    public Subscription(
            long id,
            String name,
            String connection,
            List<String> publications,
            Streaming streaming,
            @Nullable Slot slot,
            boolean enabled,
            long skip,
            Map<QualifiedName, Long> following,
            Map<QualifiedName, Long> awaiting) {
        this(
                id,
                name,
                connection,
                publications,
                streaming,
                slot,
                enabled,
                skip,
                byName(Mirror.EMPTY, following, awaiting));
    }

    /** The ids of the local tables that follow the stream and are known only by their names on the publisher. */
    public Map<QualifiedName, Long> tables() {
        return named(Mirror.State.READY);
    }

    /** The same for those that join once their rows have been copied. */
    public Map<QualifiedName, Long> awaitingCopy() {
        return named(Mirror.State.COPYING);
    }

    /** Whether it writes to this table itself, now or after a copy. */
    public boolean feeds(long tableId) {
        return mirror.has(tableId);
    }

    /** Those that follow the stream and those that await a copy. */
    public Map<QualifiedName, Long> allTables() {
        Map<QualifiedName, Long> all = new HashMap<>(tables());
        all.putAll(awaitingCopy());
        return all;
    }

    public Subscription withName(String changed) {
        return new Subscription(id, changed, connection, publications, streaming, slot, enabled, skip, mirror);
    }

    public Subscription withConnection(String changed) {
        return new Subscription(id, name, changed, publications, streaming, slot, enabled, skip, mirror);
    }

    public Subscription withPublications(List<String> changed) {
        return new Subscription(id, name, connection, List.copyOf(changed), streaming, slot, enabled, skip, mirror);
    }

    public Subscription withStreaming(Streaming changed) {
        return new Subscription(id, name, connection, publications, changed, slot, enabled, skip, mirror);
    }

    public Subscription withSlot(@Nullable Slot changed) {
        return new Subscription(id, name, connection, publications, streaming, changed, enabled, skip, mirror);
    }

    public Subscription withEnabled(boolean changed) {
        return new Subscription(id, name, connection, publications, streaming, slot, changed, skip, mirror);
    }

    public Subscription withSkip(long changed) {
        return new Subscription(id, name, connection, publications, streaming, slot, enabled, changed, mirror);
    }

    public Subscription withMirror(Mirror changed) {
        return new Subscription(id, name, connection, publications, streaming, slot, enabled, skip, changed);
    }

    public Subscription withTables(Map<QualifiedName, Long> following, Map<QualifiedName, Long> awaiting) {
        return withMirror(byName(mirror, following, awaiting));
    }

    private Map<QualifiedName, Long> named(Mirror.State state) {
        Map<QualifiedName, Long> ids = new HashMap<>();
        mirror.unidentified().forEach((table, local) -> {
            if (local.state() == state) {
                ids.put(table, local.id());
            }
        });
        return ids;
    }

    private static Mirror byName(Mirror mirror, Map<QualifiedName, Long> following, Map<QualifiedName, Long> awaiting) {
        Map<QualifiedName, Mirror.Table> all = new HashMap<>();
        following.forEach((table, id) -> all.put(table, new Mirror.Table(id, Mirror.State.READY)));
        awaiting.forEach((table, id) -> all.put(table, new Mirror.Table(id, Mirror.State.COPYING)));
        return new Mirror(mirror.schema(), mirror.tables(), mirror.types(), all);
    }

    /** Leaves out the connection string. */
    @Override
    public String toString() {
        return "subscription \"" + name + "\"";
    }
}
