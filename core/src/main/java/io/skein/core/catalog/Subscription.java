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
 * @param tables the ids of the local tables that follow the stream, by their names on the publisher
 * @param awaitingCopy the same for those that join once their rows have been copied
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
        Map<QualifiedName, Long> tables,
        Map<QualifiedName, Long> awaitingCopy) {
    /** What becomes of a large transaction that has not committed yet. */
    public enum Streaming {
        /** The publisher keeps it. */
        OFF,
        /** It is spilled here. */
        ON,
        /** A worker decodes it as it arrives. */
        PARALLEL
    }

    /** A replication slot on the publisher. A temporary one lasts as long as one connection. */
    public record Slot(String name, boolean temporary) {}

    /** Whether it writes to this table itself, now or after a copy. */
    public boolean feeds(long tableId) {
        return tables.containsValue(tableId) || awaitingCopy.containsValue(tableId);
    }

    /** Those that follow the stream and those that await a copy. */
    public Map<QualifiedName, Long> allTables() {
        Map<QualifiedName, Long> all = new HashMap<>(tables);
        all.putAll(awaitingCopy);
        return all;
    }

    public Subscription withName(String changed) {
        return new Subscription(
                id, changed, connection, publications, streaming, slot, enabled, skip, tables, awaitingCopy);
    }

    public Subscription withConnection(String changed) {
        return new Subscription(id, name, changed, publications, streaming, slot, enabled, skip, tables, awaitingCopy);
    }

    public Subscription withPublications(List<String> changed) {
        return new Subscription(
                id, name, connection, List.copyOf(changed), streaming, slot, enabled, skip, tables, awaitingCopy);
    }

    public Subscription withStreaming(Streaming changed) {
        return new Subscription(id, name, connection, publications, changed, slot, enabled, skip, tables, awaitingCopy);
    }

    public Subscription withSlot(@Nullable Slot changed) {
        return new Subscription(
                id, name, connection, publications, streaming, changed, enabled, skip, tables, awaitingCopy);
    }

    public Subscription withEnabled(boolean changed) {
        return new Subscription(
                id, name, connection, publications, streaming, slot, changed, skip, tables, awaitingCopy);
    }

    public Subscription withSkip(long changed) {
        return new Subscription(
                id, name, connection, publications, streaming, slot, enabled, changed, tables, awaitingCopy);
    }

    public Subscription withTables(Map<QualifiedName, Long> following, Map<QualifiedName, Long> awaiting) {
        return new Subscription(
                id,
                name,
                connection,
                publications,
                streaming,
                slot,
                enabled,
                skip,
                Map.copyOf(following),
                Map.copyOf(awaiting));
    }

    /** Leaves out the connection string. */
    @Override
    public String toString() {
        return "subscription \"" + name + "\"";
    }
}
