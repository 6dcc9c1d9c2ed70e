package io.skein.exec.replication;

import io.skein.core.memory.MemoryBudget;
import io.skein.core.transaction.Store;
import io.skein.exec.runtime.schedule.WorkerPool;
import java.util.function.Supplier;

/** What an open database lends to its subscriptions. */
public record SubscriptionResources(
        Store database,
        MemoryBudget budget,
        WorkerPool pool,
        CommitListeners listeners,
        Supplier<LocalSession> sessions) {}
