package io.skein.exec.replication;

import io.skein.core.transaction.ServiceThread;
import io.skein.exec.replication.apply.CommitNotice;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Calls one listener on a thread of its own. A slow listener may neither hold up replication nor fill the heap, and it must
 * not miss a table either. So once many notices are waiting, the later ones of each subscription are merged into one.
 */
final class NoticeQueue implements AutoCloseable {
    /** About as many small transactions as the installer commits at once, so that a quick listener hears of each. */
    static final int MOST_WAITING = 1 << 15;

    private static final System.Logger LOG = System.getLogger(NoticeQueue.class.getName());

    private final Consumer<CommitNotice> listener;
    private final Queue<CommitNotice> waiting = new ArrayDeque<>();

    /** By subscription, the notices that come after all that are waiting. */
    private final Map<String, CommitNotice> merged = new LinkedHashMap<>();

    private final Thread thread;
    private volatile boolean closed;
    private boolean isFailing;

    NoticeQueue(Consumer<CommitNotice> listener) {
        this.listener = listener;
        this.thread = ServiceThread.start("skein-commit-listener", this::run);
    }

    synchronized void add(List<CommitNotice> notices) {
        for (CommitNotice notice : notices) {
            if (merged.isEmpty() && waiting.size() < MOST_WAITING) {
                waiting.add(notice);
            } else {
                merged.merge(notice.subscription(), notice, CommitNotice::followedBy);
            }
        }
        LockSupport.unpark(thread);
    }

    /** Drops the notices that are waiting. It does not wait for the listener, which may be the very caller. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void run() {
        while (!closed) {
            // A listener that has left the flag set would turn each park into a spin.
            Thread.interrupted();
            CommitNotice notice = take();
            if (notice == null) {
                LockSupport.park(this);
            } else {
                deliver(notice);
            }
        }
    }

    private synchronized @Nullable CommitNotice take() {
        if (waiting.isEmpty()) {
            waiting.addAll(merged.values());
            merged.clear();
        }
        return waiting.poll();
    }

    /** A listener that always fails would flood the log, so only the first failure in a row is a warning. */
    private void deliver(CommitNotice notice) {
        try {
            listener.accept(notice);
            isFailing = false;
        } catch (Throwable failure) {
            System.Logger.Level level = isFailing ? System.Logger.Level.DEBUG : System.Logger.Level.WARNING;
            LOG.log(level, "a commit listener has failed", failure);
            isFailing = true;
        }
    }
}
