package io.skein.core.transaction;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The tables, catalog and sequences of one database, and the order of its commits. */
public final class Database implements AutoCloseable {
    private final long storageLimit;

    // The limit is checked when rows are written, not here: a commit, a delete and compaction must never be refused.
    private final MemoryBudget budget = new MemoryBudget("storage_limit", Long.MAX_VALUE);
    private final MemoryAccount memory = budget.openAccount();
    private final AtomicLong lastId = new AtomicLong();
    private final Readers readers = new Readers();
    private final Locks locks = new Locks();
    private final Compactor compactor = new Compactor(readers, budget::trim);
    private final Object commitOrder = new Object();
    private @Nullable SqlError damage;

    /** An empty database whose tables and indexes may take so many bytes. */
    public Database(long storageLimit) {
        this.storageLimit = storageLimit;
    }

    /** Begins a transaction. While it waits for another, it polls the action, which throws to end the wait. */
    public Transaction begin(Runnable checkCancelled) {
        return new Transaction(this, checkCancelled);
    }

    /** An id for a new relation. */
    public long newId() {
        return lastId.incrementAndGet();
    }

    /** Where sealed rows and index segments are allocated. */
    public MemoryAccount memory() {
        return memory;
    }

    /** Fails with {@code 53200} if the tables, indexes and uncommitted changes take more than the limit. */
    public void checkRoom() {
        if (budget.used() > storageLimit) {
            throw SqlState.OUT_OF_MEMORY.error(
                    "out of memory: the data would exceed storage_limit, which is %d kB", storageLimit >> 10);
        }
    }

    /** Does the compaction that is due, or waits for it. */
    public void compact() {
        compactor.runDue();
    }

    /** Frees all data, as soon as the last snapshot has closed. Every transaction must have ended. */
    @Override
    public void close() {
        compactor.close();
        readers.retire(() -> {
            memory.clear();
            budget.trim();
        });
    }

    Readers readers() {
        return readers;
    }

    Locks locks() {
        return locks;
    }

    void commit(Transaction transaction) {
        synchronized (commitOrder) {
            if (damage != null) {
                throw new SqlError(damage.state(), "an earlier commit failed halfway; reopen the database", damage);
            }
            Commit commit = transaction.toCommit(readers.published());
            try {
                commit.publish(readers, compactor);
            } catch (RuntimeException | Error failure) {
                // Some of its versions are in place, and the next commit would publish them.
                damage = SqlError.from(failure);
                throw damage;
            }
        }
    }

    /** Called when a snapshot or a transaction has ended, which may have moved the horizon. */
    void compactIfDue() {
        compactor.poke(budget.used() > storageLimit / 2);
    }
}
