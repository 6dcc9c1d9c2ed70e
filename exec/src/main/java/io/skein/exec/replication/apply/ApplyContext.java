package io.skein.exec.replication.apply;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Subscription;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.pgoutput.Descriptions;
import io.skein.exec.runtime.schedule.Job;
import io.skein.exec.runtime.schedule.WorkerPool;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the reader, the workers and the installer of one connection share. */
final class ApplyContext implements AutoCloseable {
    /** Changes that wait for their commit take this share of {@code memory_limit}, and spill beyond it. So do their sorts. */
    private static final int MEMORY_SHARE = 8;

    private final Store database;
    private final Subscription subscription;
    private final Subscriber subscriber;
    private final ApplyCounts counts;
    private final @Nullable Transaction enclosing;
    private final @Nullable Catalog enclosingCatalog;
    private final Job job;
    private final MemoryAccount memory;
    private final MemoryAccount pageMemory;
    private final MemoryAccount sortMemory;
    private final Descriptions descriptions = new Descriptions();

    /** By the numbers of their descriptions. The reader adds each before it sends a change that needs it. */
    private final Map<Integer, Placement> placements = new ConcurrentHashMap<>();

    private final Set<ChangeSet> changeSets = ConcurrentHashMap.newKeySet();

    ApplyContext(
            Store database,
            MemoryBudget budget,
            WorkerPool pool,
            Subscription subscription,
            ApplyCounts counts,
            Subscriber subscriber,
            @Nullable Transaction enclosing) {
        this.database = database;
        this.enclosing = enclosing;
        this.enclosingCatalog = enclosing == null ? null : enclosing.catalog();
        this.subscription = subscription;
        this.subscriber = subscriber;
        this.counts = counts;
        this.job = new Job(pool);
        this.memory = budget.openAccount();
        this.pageMemory = memory.child(budget.limit() / MEMORY_SHARE);
        this.sortMemory = memory.child(budget.limit() / MEMORY_SHARE);
    }

    Store database() {
        return database;
    }

    Subscription subscription() {
        return subscription;
    }

    Subscriber subscriber() {
        return subscriber;
    }

    ApplyCounts counts() {
        return counts;
    }

    @Nullable
    Transaction enclosing() {
        return enclosing;
    }

    /** The catalog that workers decode by. They cannot ask the enclosing transaction, which the installer is using. */
    Catalog catalog() {
        return enclosingCatalog == null ? database.catalog() : enclosingCatalog;
    }

    Job job() {
        return job;
    }

    MemoryAccount memory() {
        return memory;
    }

    MemoryAccount pageMemory() {
        return pageMemory;
    }

    MemoryAccount sortMemory() {
        return sortMemory;
    }

    Descriptions descriptions() {
        return descriptions;
    }

    void place(int description, Placement placement) {
        placements.put(description, placement);
    }

    Placement placement(int description) {
        return Objects.requireNonNull(placements.get(description));
    }

    /** A change set that lasts until it is discarded or this is closed. */
    ChangeSet newChangeSet(int worker, boolean streamed) {
        ChangeSet changes = new ChangeSet(this, worker, streamed);
        changeSets.add(changes);
        return changes;
    }

    void discard(ChangeSet changes) {
        changeSets.remove(changes);
        changes.free();
    }

    /** Ends the workers and frees all. Neither the reader nor the installer may be at work. */
    @Override
    public void close() {
        job.stopAll();
        changeSets.forEach(this::discard);
        memory.clear();
        counts.workers().forEach(worker -> counts.setRunning(worker.number(), false));
    }
}
