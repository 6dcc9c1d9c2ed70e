package io.skein.core.transaction;

import io.skein.core.catalog.RowLock;
import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Locks on relations, names and schemas, and the graph of who waits for whom, whether for a lock, a row or a key.
 *
 * <p>Its monitor guards it all, since the JVM releases a monitor whatever error strikes. Waiters park outside the monitor:
 * before JDK 24, waiting on one pins a virtual thread, which could starve the holder of a lock.
 */
final class Locks {
    /** A cancellation or a time-out signals nothing, so waiters look up this often. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private final Map<Object, Lock> locks = new HashMap<>();
    private final List<Holder> waiting = new ArrayList<>();

    /** Those who wait for a row, in the order of their arrival. */
    private final List<Holder> rowLine = new ArrayList<>();

    /** A transaction, or a session, as a holder of things. Its fields are written under the monitor. */
    static final class Holder {
        private final Waiter waiter;
        private final boolean ofSession;
        private final List<Grant> grants = new ArrayList<>(2);
        private List<Obstacle> awaited = List.of();
        private LockWait.Kind awaitedKind = LockWait.Kind.RELATION;
        private @Nullable Thread parked;
        private @Nullable Lock nextFor;
        private @Nullable Object wantedRow;
        private RowLock wantedLock = RowLock.UPDATE;
        private volatile long releases;

        /** @param ofSession whether it holds the locks that outlast its session's transactions */
        Holder(Waiter waiter, boolean ofSession) {
            this.waiter = waiter;
            this.ofSession = ofSession;
        }

        /** A session and its transaction are never in each other's way, and either waits when the other does. */
        private boolean actsWith(Holder other) {
            return this == other || ((ofSession || other.ofSession) && waiter == other.waiter);
        }

        /** To be taken while this is known to hold what is wanted. */
        Obstacle asObstacle() {
            return new Obstacle(this, releases);
        }

        /** Only the holder's own thread may ask. */
        int grantCount() {
            return grants.size();
        }

        /** Only the holder's own thread may ask. */
        boolean holds(Object key) {
            return grants.stream().anyMatch(grant -> grant.lock.key.equals(key));
        }

        /** Whether there is nothing here to release. Only the holder's own thread may ask. */
        boolean isUninvolved() {
            return grants.isEmpty() && parked == null && nextFor == null && wantedRow == null;
        }

        private boolean waitsFor(Holder other) {
            for (int i = 0; i < awaited.size(); i++) {
                if (awaited.get(i).holder == other) {
                    return true;
                }
            }
            return false;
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
        final LockMode mode;

        Grant(Holder holder, Lock lock, LockMode mode) {
            this.holder = holder;
            this.lock = lock;
            this.mode = mode;
        }

        /** A session releases each of its locks by itself, so it needs a grant for each mode. */
        boolean covers(LockMode wanted) {
            return mode == wanted || (mode == LockMode.EXCLUSIVE && !holder.ofSession);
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
        acquire(holder, key, exclusive ? LockMode.EXCLUSIVE : LockMode.WRITE);
    }

    /** Takes a lock if nobody is in the way, and returns whether it did. */
    synchronized boolean acquireIfFree(Holder holder, Object key, LockMode mode) {
        boolean taken = tryAcquire(holder, key, mode).isEmpty();
        leaveLines(holder);
        return taken;
    }

    /** Releases one lock of a session's. */
    synchronized void release(Holder holder, Object key, LockMode mode) {
        for (Grant grant : List.copyOf(holder.grants)) {
            if (grant.lock.key.equals(key) && grant.mode == mode) {
                grant.lock.grants.remove(grant);
                discardIfUnused(grant.lock);
                holder.grants.remove(grant);
            }
        }
        wakeWaitersFor(holder);
    }

    void acquire(Holder holder, Object key, LockMode mode) {
        Grant last = holder.grants.isEmpty() ? null : holder.grants.get(holder.grants.size() - 1);
        if (last == null || !last.lock.key.equals(key) || !last.covers(mode)) {
            acquireInTurn(holder, key, mode);
        }
    }

    /** Releases all but the first so many locks, ends any wait that has failed, and wakes those who wait for the holder. */
    void release(Holder holder, int kept) {
        // Woken under the monitor, a waiter may take this thread's core only to block on that monitor.
        LockSupport.unpark(releaseAndWakeAllButOne(holder, kept));
    }

    private synchronized @Nullable Thread releaseAndWakeAllButOne(Holder holder, int kept) {
        stopWaiting(holder);
        leaveLines(holder);
        for (int last = holder.grants.size() - 1; last >= kept; last--) {
            Grant grant = holder.grants.get(last);
            grant.lock.grants.remove(grant);
            discardIfUnused(grant.lock);
            holder.grants.remove(last);
        }
        return wakeAllButOneWaitingFor(holder);
    }

    /** Waits until the holder of a key may have let go of it. */
    void await(Holder holder, Obstacle obstacle) {
        await(holder, List.of(obstacle), LockWait.Kind.TRANSACTIONID, System.nanoTime());
    }

    /** The same for a row, after those who came for it earlier. The holder keeps its place until {@link #leaveRowLine}. */
    void awaitRow(Holder holder, Object row, RowLock lock, Obstacle obstacle) {
        long since = System.nanoTime();
        List<Obstacle> ahead = aheadInLine(holder, row, lock);
        while (!ahead.isEmpty()) {
            await(holder, ahead, LockWait.Kind.TUPLE, since);
            ahead = aheadInLine(holder, row, lock);
        }
        if (obstacle.stands()) {
            await(holder, obstacle);
        }
    }

    /**
     * Called on the holder's own thread, when no one is in its way any more.
     *
     * @param taken whether it now holds the row as it wanted to
     */
    void leaveRowLine(Holder holder, boolean taken) {
        if (holder.wantedRow != null) {
            synchronized (this) {
                if (!taken || !tryLeaveQuietly(holder)) {
                    leaveLines(holder);
                }
            }
        }
    }

    /** What the transaction of a session is waiting for, if anything. */
    synchronized @Nullable LockWait waitOf(int session) {
        for (Holder holder : waiting) {
            if (holder.waiter.session() == session) {
                List<Integer> blockers = holder.awaited.stream()
                        .filter(Obstacle::stands)
                        .map(obstacle -> obstacle.holder.waiter.session())
                        .filter(blocker -> blocker != Waiter.NO_SESSION)
                        .distinct()
                        .toList();
                return new LockWait(holder.awaitedKind, blockers);
            }
        }
        return null;
    }

    private void acquireInTurn(Holder holder, Object key, LockMode mode) {
        List<Obstacle> obstacles = tryAcquire(holder, key, mode);
        long since = obstacles.isEmpty() ? 0 : System.nanoTime();
        while (!obstacles.isEmpty()) {
            await(holder, obstacles, LockWait.Kind.RELATION, since);
            obstacles = tryAcquire(holder, key, mode);
        }
    }

    /** Takes a lock, or else returns who is in the way. */
    private synchronized List<Obstacle> tryAcquire(Holder holder, Object key, LockMode mode) {
        Lock lock = locks.computeIfAbsent(key, Lock::new);
        for (Grant grant : lock.grants) {
            if (grant.holder == holder && grant.covers(mode)) {
                return List.of();
            }
        }
        List<Obstacle> obstacles = obstacles(lock, holder, mode);
        if (obstacles.isEmpty()) {
            Grant grant = new Grant(holder, lock, mode);
            // If the heap is full in between, a lock that the holder does not know of would never be released.
            holder.grants.add(grant);
            lock.grants.add(grant);
            leaveLines(holder);
        } else if ((mode == LockMode.EXCLUSIVE || mode == LockMode.READ) && lock.next == null) {
            lock.next = holder;
            holder.nextFor = lock;
        }
        return obstacles;
    }

    /** Joins the line for a row, and returns the nearest one before the holder who wants the same row, if there is one. */
    private synchronized List<Obstacle> aheadInLine(Holder holder, Object row, RowLock lock) {
        if (!row.equals(holder.wantedRow)) {
            leaveLines(holder);
            rowLine.add(holder);
            holder.wantedRow = row;
            holder.wantedLock = lock;
        }
        for (int place = rowLine.indexOf(holder) - 1; place >= 0; place--) {
            if (row.equals(rowLine.get(place).wantedRow)) {
                return queueBehind(rowLine.get(place), holder);
            }
        }
        return List.of();
    }

    /** Waits until one of the obstacles may have gone. A wait that fails gives up its place in line. */
    private void await(Holder holder, List<Obstacle> obstacles, LockWait.Kind kind, long since) {
        long limit = TimeUnit.MILLISECONDS.toNanos(holder.waiter.lockTimeoutMillis());
        try {
            startWaiting(holder, obstacles, kind);
            while (obstacles.stream().allMatch(Obstacle::stands)) {
                holder.waiter.checkCancelled();
                if (Thread.currentThread().isInterrupted()) {
                    throw SqlState.QUERY_CANCELED.error("canceling statement because its thread was interrupted");
                }
                if (limit > 0 && System.nanoTime() - since >= limit) {
                    throw SqlState.LOCK_NOT_AVAILABLE.error("canceling statement due to lock timeout");
                }
                LockSupport.parkNanos(this, POLL_NANOS);
            }
        } catch (RuntimeException | Error failure) {
            release(holder, holder.grantCount());
            throw failure;
        }
        stopWaiting(holder);
    }

    /** The wait that would close a cycle fails with {@code 40P01}. */
    private synchronized void startWaiting(Holder holder, List<Obstacle> obstacles, LockWait.Kind kind) {
        if (leadsTo(obstacles, holder, new HashSet<>())) {
            throw SqlState.DEADLOCK_DETECTED.error("deadlock detected");
        }
        waiting.add(holder);
        holder.parked = Thread.currentThread();
        holder.awaited = obstacles;
        holder.awaitedKind = kind;
    }

    private synchronized void stopWaiting(Holder holder) {
        if (holder.parked != null) {
            waiting.remove(holder);
            holder.parked = null;
            holder.awaited = List.of();
        }
    }

    /**
     * Waking the next in line costs a switch of threads, and is of no use if it must then wait for the row's new holder. So
     * it sleeps on, now for that holder's transaction. Returns false, with nothing changed, if it has to look for itself.
     */
    private boolean tryLeaveQuietly(Holder holder) {
        int place = rowLine.indexOf(holder);
        for (int behind = place + 1; behind < rowLine.size(); behind++) {
            Holder next = rowLine.get(behind);
            if (Objects.equals(next.wantedRow, holder.wantedRow)) {
                if (!next.waitsFor(holder) || !holder.wantedLock.conflictsWith(next.wantedLock)) {
                    return false;
                }
                next.awaitedKind = LockWait.Kind.TRANSACTIONID;
                break;
            }
        }
        rowLine.remove(place);
        holder.wantedRow = null;
        return true;
    }

    /** Gives up being next for a lock or in line for a row. */
    private void leaveLines(Holder holder) {
        Lock lock = holder.nextFor;
        if (lock != null) {
            holder.nextFor = null;
            lock.next = null;
            discardIfUnused(lock);
            wakeWaitersFor(holder);
        }
        if (holder.wantedRow != null) {
            holder.wantedRow = null;
            rowLine.remove(holder);
            wakeWaitersFor(holder);
        }
    }

    private List<Obstacle> obstacles(Lock lock, Holder holder, LockMode mode) {
        if (lock.grants.isEmpty() && lock.next == null) {
            return List.of();
        }
        List<Obstacle> obstacles = new ArrayList<>();
        for (Grant grant : lock.grants) {
            if (!grant.holder.actsWith(holder) && grant.mode.conflictsWith(mode)) {
                obstacles.add(grant.holder.asObstacle());
            }
        }

        return obstacles.isEmpty() && lock.next != null && lock.next != holder
                ? queueBehind(lock.next, holder)
                : obstacles;
    }

    /** Waiters normally queue. If the earlier one is itself waiting for this holder, that would deadlock, so this one goes first. */
    private List<Obstacle> queueBehind(Holder earlier, Holder holder) {
        List<Obstacle> ahead = List.of(earlier.asObstacle());
        return leadsTo(ahead, holder, new HashSet<>()) ? List.of() : ahead;
    }

    private boolean leadsTo(List<Obstacle> obstacles, Holder target, Set<Holder> visited) {
        for (Obstacle obstacle : obstacles) {
            Holder holder = obstacle.holder;
            if (obstacle.stands()
                    && (holder.actsWith(target)
                            || (visited.add(holder) && leadsTo(awaitedBy(holder), target, visited)))) {
                return true;
            }
        }
        return false;
    }

    private List<Obstacle> awaitedBy(Holder holder) {
        for (int i = 0; i < waiting.size() && holder.parked == null; i++) {
            if (waiting.get(i).actsWith(holder)) {
                return waiting.get(i).awaited;
            }
        }
        return holder.awaited;
    }

    private void discardIfUnused(Lock lock) {
        if (lock.grants.isEmpty() && lock.next == null) {
            locks.remove(lock.key, lock);
        }
    }

    private void wakeWaitersFor(Holder holder) {
        LockSupport.unpark(wakeAllButOneWaitingFor(holder));
    }

    /** Returns the thread that is left for the caller to wake, if any waits. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only written under the monitor.
    private @Nullable Thread wakeAllButOneWaitingFor(Holder holder) {
        holder.releases++;
        Thread left = null;
        for (int i = 0; i < waiting.size(); i++) {
            Holder other = waiting.get(i);
            if (other.waitsFor(holder)) {
                LockSupport.unpark(left);
                left = other.parked;
            }
        }
        return left;
    }
}
