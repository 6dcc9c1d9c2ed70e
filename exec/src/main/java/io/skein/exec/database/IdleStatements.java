package io.skein.exec.database;

import io.skein.core.error.SqlError;
import io.skein.core.memory.MemoryAccount;
import io.skein.exec.runtime.schedule.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The statements whose results are open but not being fetched. When another is refused memory, theirs moves to mapped
 * files, the longest idle first. They go on there as if nothing had happened, so no operator knows of it.
 */
public final class IdleStatements {
    private static final System.Logger LOG = System.getLogger(IdleStatements.class.getName());

    private final Set<Idleness> idle = ConcurrentHashMap.newKeySet();

    /** One stretch of time in which a statement's caller does not touch its memory. */
    public final class Idleness {
        private final Job job;
        private final MemoryAccount memory;
        private final long since = System.nanoTime();
        private final ReentrantLock lock = new ReentrantLock();
        private boolean ended;

        private Idleness(Job job, MemoryAccount memory) {
            this.job = job;
            this.memory = memory;
        }

        /** Returns when the memory is no longer being moved. */
        public void end() {
            idle.remove(this);
            lock.lock();
            try {
                ended = true;
            } finally {
                lock.unlock();
            }
        }

        private boolean pageOut() {
            if (!memory.isWorthPagingOut() || !lock.tryLock()) {
                return false;
            }
            try {
                return !ended && job.ifStill(memory::pageOut);
            } finally {
                lock.unlock();
            }
        }
    }

    /** Says that only the job's tasks will use the memory, until this is ended. */
    public Idleness begin(Job job, MemoryAccount memory) {
        Idleness idleness = new Idleness(job, memory);
        idle.add(idleness);
        return idleness;
    }

    /** Takes back some memory, and returns whether there was any. */
    boolean reclaim() {
        try {
            return !idle.isEmpty()
                    && List.copyOf(idle).stream()
                            .sorted(Comparator.comparingLong(idleness -> idleness.since))
                            .anyMatch(Idleness::pageOut);
        } catch (SqlError failure) {
            // The idle statement is as it was, and the one that asks may be able to do without.
            LOG.log(System.Logger.Level.DEBUG, "could not move an idle result to a file", failure);
            return false;
        }
    }
}
