package io.skein.exec.replication;

import io.skein.core.transaction.Transaction;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.drift.Drift;
import java.util.function.Consumer;

/** A session of a subscription's own, for the work that needs SQL's rules. It ignores foreign keys, as a replica does. */
public interface LocalSession extends AutoCloseable {
    /** Runs work as a transaction, and commits it durably. */
    void transact(Consumer<Transaction> work);

    /**
     * Within {@link #transact}: makes the local types and tables fit the publisher's, and empties those that need a copy.
     *
     * @throws CopyNeeded if a further table turns out to need a copy
     */
    Reshaped reshape(long subscriptionId, Drift drift);

    /** Within {@link #transact}: runs work that loads tables. */
    void inSnapshot(Consumer<StatementContext> work);

    /** For the transactions that apply changes, which are not this session's. */
    LocalRules rules();

    /** Fails the work that is running, and waits for it to end. Any thread may call it. */
    @Override
    void close();
}
