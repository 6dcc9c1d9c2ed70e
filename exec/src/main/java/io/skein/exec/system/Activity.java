package io.skein.exec.system;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The open sessions of a database, for those who watch it. Any thread may use it. */
public final class Activity {
    private final Map<Integer, Client> clients = new ConcurrentHashMap<>();
    private final AtomicInteger lastId = new AtomicInteger();

    /** A session as others see it. Neither method waits for it. */
    public interface Client {
        List<Query> queries();

        /** Stops the statements that it is running or reading. */
        void cancel();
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

    /** The oldest first. */
    Stream<Query> queries() {
        return clients.values().stream()
                .flatMap(client -> client.queries().stream())
                .sorted(Comparator.comparingLong(Query::startedAt));
    }
}
