package io.skein.exec.replication;

import io.skein.exec.replication.apply.CommitNotice;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Those who want to hear of the commits that a database's subscriptions apply. Any thread may use it. */
public final class CommitListeners implements AutoCloseable {
    /** By the application's own objects, with which it removes them again. */
    private final Map<Object, NoticeQueue> queues = new ConcurrentHashMap<>();

    /** Does nothing if there is a listener under this key. */
    public void add(Object key, Consumer<CommitNotice> listener) {
        queues.computeIfAbsent(key, absent -> new NoticeQueue(listener));
    }

    /** Returns whether there was one. */
    public boolean remove(Object key) {
        NoticeQueue queue = queues.remove(key);
        if (queue != null) {
            queue.close();
        }
        return queue != null;
    }

    /** Never waits for a listener. */
    void announce(List<CommitNotice> notices) {
        queues.values().forEach(queue -> queue.add(notices));
    }

    @Override
    public void close() {
        queues.keySet().forEach(this::remove);
    }
}
