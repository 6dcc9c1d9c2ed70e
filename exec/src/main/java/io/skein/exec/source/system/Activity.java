package io.skein.exec.source.system;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open sessions of a database, for those who watch it. Any thread may use it. */
public final class Activity {
    private final Map<Integer, Client> clients = new ConcurrentHashMap<>();
    private final AtomicInteger lastId = new AtomicInteger();

    /** A session as others see it. No method waits for it. */
    public interface Client {
        List<Query> queries();

        /** Stops the statements that it is running or reading. */
        void cancel();

        /** Null if the session is no one's business. */
        @Nullable
        Backend backend();

        /** Ends the session, and returns whether it is one that may be ended. */
        boolean terminate();
    }

    /**
     * A statement that has begun and not ended.
     *
     * @param text without secrets
     * @param active false while it waits for the application to ask for more rows
     * @param startedAt as a {@code timestamptz}
     * @param progress from 0 to 1, or NaN if it is not known
     * @param rows that it has handed to the application
     */
    public record Query(
            int session,
            String application,
            String text,
            boolean active,
            long startedAt,
            double progress,
            long rows,
            long memoryBytes,
            long spilledBytes) {}

    /** A number that no other session of the database has had. */
    public int newId() {
        return lastId.incrementAndGet();
    }

    public void add(int id, Client client) {
        clients.put(id, client);
    }

    public void remove(int id) {
        clients.remove(id);
    }

    /** Returns whether there is such a session. */
    public boolean cancel(int id) {
        Client client = clients.get(id);
        if (client != null) {
            client.cancel();
        }
        return client != null;
    }

    /** Ends a session, and returns whether there is such a one. It is listed until its statement has stopped. */
    public boolean terminate(int id) {
        Client client = clients.get(id);
        return client != null && client.terminate();
    }

    public boolean isListed(int id) {
        return clients.containsKey(id);
    }

    /** In the order in which they connected. */
    Stream<Backend> backends() {
        return clients.values().stream()
                .map(Client::backend)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(Backend::pid));
    }

    /** The oldest first. */
    Stream<Query> queries() {
        return clients.values().stream()
                .flatMap(client -> client.queries().stream())
                .sorted(Comparator.comparingLong(Query::startedAt));
    }
}
