package io.skein.exec.replication;

import io.skein.core.memory.MemoryBudget;
import io.skein.core.transaction.Database;
import io.skein.exec.schedule.WorkerPool;
import java.util.function.Supplier;

/** What an open database lends to its subscriptions. */
public record Site(Database database, MemoryBudget budget, WorkerPool pool, Supplier<LocalSession> sessions) {}
