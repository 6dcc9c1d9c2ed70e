package io.skein.core.transaction;

import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Locks on relations, names and schemas, and the graph of who waits for whom, whether for a lock, a row or a key. */
final class Locks {
    /** A cancellation or a time-out signals nothing, so waiters look up this often. */
    private static final long POLL_MILLIS = 5;

    private final Map<Object, Lock> locks = new HashMap<>();
    // Not a monitor: before JDK 24, waiting on one pins a virtual thread, which could starve the holder of a lock.
    private final ReentrantLock guard = new ReentrantLock();
    private final Condition released = guard.newCondition();
    private int waiters;

    /** A transaction as a holder of things. Its fields are guarded by the guard. */
    static final class Holder {
        private final Runnable checkCancelled;
        private final List<Grant> grants = new ArrayList<>(2);
        private List<Obstacle> awaited = List.of();
        private volatile long releases;

        Holder(Runnable checkCancelled) {
            this.checkCancelled = checkCancelled;
        }

        /** To be taken while this is known to hold what is wanted. */
        Obstacle asObstacle() {
            return new Obstacle(this, releases);
        }

        /** Only the holder's own thread may ask. */
        int grantCount() {
            return grants.size();
        }
    }

    /** A holder that is in the way until it next lets go of anything. */
    record Obstacle(Holder holder, long releases) {
        private boolean stands() {
            return holder.releases == releases;
        }
    }

    private static final class Grant {
        final Holder holder;
        final Lock lock;
        final boolean exclusive;

        Grant(Holder holder, Lock lock, boolean exclusive) {
            this.holder = holder;
            this.lock = lock;
            this.exclusive = exclusive;
        }
    }

    private static final class Lock {
        final Object key;
        final List<Grant> grants = new ArrayList<>(2);

        /** Waits for it exclusively, and would starve if newcomers could share it meanwhile. */
        @Nullable
        Holder next;

        Lock(Object key) {
            this.key = key;
        }
    }

    void acquire(Holder holder, Object key, boolean exclusive) {
        Grant last = holder.grants.isEmpty() ? null : holder.grants.get(holder.grants.size() - 1);
        if (last == null || !last.lock.key.equals(key) || (exclusive && !last.exclusive)) {
            acquireInTurn(holder, key, exclusive);
        }
    }

    private void acquireInTurn(Holder holder, Object key, boolean exclusive) {
        guard.lock();
        try {
            Lock lock = locks.computeIfAbsent(key, Lock::new);
            for (Grant grant : lock.grants) {
                if (grant.holder == holder && (grant.exclusive || !exclusive)) {
                    return;
                }
            }
            List<Obstacle> obstacles = obstacles(lock, holder, exclusive);
            while (!obstacles.isEmpty()) {
                awaitTurn(lock, holder, exclusive, obstacles);
                lock = locks.computeIfAbsent(key, Lock::new);
                obstacles = obstacles(lock, holder, exclusive);
            }
            Grant grant = new Grant(holder, lock, exclusive);
            lock.grants.add(grant);
            holder.grants.add(grant);
        } finally {
            guard.unlock();
        }
    }

    /** Releases all but the first so many locks, and wakes those who wait for the holder. */
    void release(Holder holder, int kept) {
        guard.lock();
        try {
            while (holder.grants.size() > kept) {
                Grant grant = holder.grants.remove(holder.grants.size() - 1);
                grant.lock.grants.remove(grant);
                discardIfUnused(grant.lock);
            }
            wakeWaitersFor(holder);
        } finally {
            guard.unlock();
        }
    }

    /** Waits until one of the obstacles may have gone. The wait that would close a cycle fails with {@code 40P01}. */
    void await(Holder waiter, List<Obstacle> obstacles) {
        guard.lock();
        try {
            if (leadsTo(obstacles, waiter, new HashSet<>())) {
                throw SqlState.DEADLOCK_DETECTED.error("deadlock detected");
            }
            waiter.awaited = obstacles;
            waiters++;
            try {
                while (obstacles.stream().allMatch(Obstacle::stands)) {
                    waiter.checkCancelled.run();
                    var unused = released.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw SqlState.QUERY_CANCELED.error("canceling statement because its thread was interrupted");
            } finally {
                waiters--;
                waiter.awaited = List.of();
            }
        } finally {
            guard.unlock();
        }
    }

    private void awaitTurn(Lock lock, Holder holder, boolean exclusive, List<Obstacle> obstacles) {
        if (exclusive && lock.next == null) {
            lock.next = holder;
        }
        try {
            await(holder, obstacles);
        } finally {
            if (lock.next == holder) {
                lock.next = null;
                discardIfUnused(lock);
                wakeWaitersFor(holder);
            }
        }
    }

    private List<Obstacle> obstacles(Lock lock, Holder holder, boolean exclusive) {
        if (lock.grants.isEmpty() && lock.next == null) {
            return List.of();
        }
        List<Obstacle> obstacles = new ArrayList<>();
        for (Grant grant : lock.grants) {
            if (grant.holder != holder && (exclusive || grant.exclusive)) {
                obstacles.add(grant.holder.asObstacle());
            }
        }
        if (obstacles.isEmpty() && lock.next != null) {
            // Fairness is no reason for a deadlock: whom the next in line waits for goes first.
            List<Obstacle> ahead = List.of(lock.next.asObstacle());
            return leadsTo(ahead, holder, new HashSet<>()) ? obstacles : ahead;
        }
        return obstacles;
    }

    private static boolean leadsTo(List<Obstacle> obstacles, Holder target, Set<Holder> visited) {
        for (Obstacle obstacle : obstacles) {
            Holder holder = obstacle.holder;
            if (obstacle.stands()
                    && (holder == target || (visited.add(holder) && leadsTo(holder.awaited, target, visited)))) {
                return true;
            }
        }
        return false;
    }

    private void discardIfUnused(Lock lock) {
        if (lock.grants.isEmpty() && lock.next == null) {
            locks.remove(lock.key, lock);
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only written under the guard.
    private void wakeWaitersFor(Holder holder) {
        holder.releases++;
        if (waiters > 0) {
            released.signalAll();
        }
    }
}
