package io.skein.core.transaction;

import java.util.HashMap;
import java.util.Map;

/** The advisory locks that one session holds beyond its transactions. Each counts how often it has been taken. */
public final class SessionLocks {
    private final Locks locks;
    private final Locks.Holder holder;
    private final Map<Held, Integer> counts = new HashMap<>();

    private record Held(Object key, LockMode mode) {}

    /** @param waiter that of the session's transactions */
    public SessionLocks(Store database, Waiter waiter) {
        this.locks = database.locks();
        this.holder = new Locks.Holder(waiter, true);
    }

    /** Returns false if it would have to wait, and may not. */
    public boolean lock(Object key, LockMode mode, boolean waits) {
        if (waits) {
            locks.acquire(holder, key, mode);
        } else if (!locks.acquireIfFree(holder, key, mode)) {
            return false;
        }
        counts.merge(new Held(key, mode), 1, Integer::sum);
        return true;
    }

    /** Returns whether the session held it. */
    public boolean unlock(Object key, LockMode mode) {
        Held held = new Held(key, mode);
        boolean known = counts.containsKey(held);
        if (known && counts.compute(held, (same, count) -> count > 1 ? count - 1 : null) == null) {
            locks.release(holder, key, mode);
        }
        return known;
    }

    public void unlockAll() {
        counts.clear();
        if (!holder.isUninvolved()) {
            locks.release(holder, 0);
        }
    }
}
