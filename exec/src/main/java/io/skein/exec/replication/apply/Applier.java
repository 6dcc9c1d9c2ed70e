package io.skein.exec.replication.apply;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryBudget;
import io.skein.core.transaction.ServiceThread;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.pgoutput.RemoteCommit;
import io.skein.exec.runtime.schedule.WorkerPool;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Applies the stream of one connection to a publisher, from the subscription's stored position on. One thread, the reader,
 * feeds it and closes it; any may ask for its position and its failure.
 */
public final class Applier implements AutoCloseable {
    private static final long KEEP_ALIVE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final ApplyContext context;
    private final Installer installer;
    private final Dealer dealer;
    private final Thread thread;
    private final SqlError closing = SqlState.QUERY_CANCELED.error("the subscription is stopping");
    private volatile @Nullable Thread reader;
    private volatile @Nullable ApplyFailure failure;

    private long lastKeepAlive = System.nanoTime();

    /**
     * Starts the installer's thread.
     *
     * @param enclosing a transaction that takes all changes, or null if they are to be committed as they come. Until this is
     *     closed, its owner must have no snapshot open and leave it alone. After a failure it can only be rolled back.
     */
    public Applier(
            Store database,
            MemoryBudget budget,
            WorkerPool pool,
            Subscription subscription,
            ApplyCounts counts,
            Subscriber subscriber,
            Placements placements,
            @Nullable Transaction enclosing) {
        this.context = new ApplyContext(database, budget, pool, subscription, counts, subscriber, enclosing);
        this.installer = new Installer(context);
        this.dealer = new Dealer(
                context,
                placements,
                new ApplyWorkers(context, this::awaitRoom, this::wakeReader),
                installer,
                this::awaitRoom);
        this.thread = ServiceThread.start("skein-installer-" + subscription.name(), this::install);
    }

    /** Takes a copy of the next message, and waits if the workers or the installer are far behind. Throws once it has failed. */
    public void accept(byte[] message, int start, int length) {
        context.job().checkCancelled();
        try {
            dealer.accept(message, start, length);
        } catch (SqlError broken) {
            context.job().fail(broken);
            throw broken;
        }
    }

    /** Sees to it that all whole transactions so far get applied. To be called whenever no message is at hand. */
    public void flush() {
        context.job().checkCancelled();
        dealer.flush(System.nanoTime());
    }

    /** Whether every commit that has been accepted is durable or in the enclosing transaction, and no other is on its way. */
    public boolean isIdle() {
        return dealer.isIdle() && failure == null && thread.isAlive();
    }

    /** The end of the last commit that is durable. */
    public long position() {
        return installer.position();
    }

    /** The last commit that this has applied, to the enclosing transaction if there is one. */
    public @Nullable RemoteCommit lastCommit() {
        return installer.lastCommit();
    }

    /** The local tables that this has changed in the enclosing transaction. */
    public Set<QualifiedName> changedTables() {
        return installer.changedInEnclosing();
    }

    public @Nullable ApplyFailure failure() {
        return failure;
    }

    /** Drops what has not been committed, and returns when all work has ended. */
    @Override
    public void close() {
        context.job().fail(closing);
        ServiceThread.join(thread);
        context.close();
    }

    @SuppressWarnings("ReferenceEquality") // Only that very error means that nothing has gone wrong.
    private void install() {
        try {
            while (true) {
                context.job().checkCancelled();
                if (installer.installReady()) {
                    wakeReader();
                } else {
                    context.job().helpUntilWoken();
                }
            }
        } catch (RuntimeException | Error cause) {
            if (cause != closing) {
                stop(cause);
            }
        }
    }

    private void stop(Throwable cause) {
        try {
            ApplyFailure reason = Rejection.failureOf(cause);
            failure = reason;
            context.job().fail(reason.error());
            context.subscriber().failed(reason);
        } catch (OutOfMemoryError full) {
            // The reader must hear of it even so, or it would wait for this thread for ever.
            context.job().fail(full);
        }
        wakeReader();
    }

    /** Callers look for room again afterwards, so the first call only says whom to wake. */
    private void awaitRoom() {
        if (Thread.currentThread().equals(reader)) {
            LockSupport.parkNanos(this, KEEP_ALIVE_NANOS);
        } else {
            reader = Thread.currentThread();
        }
        context.job().checkCancelled();
        if (System.nanoTime() - lastKeepAlive >= KEEP_ALIVE_NANOS) {
            context.subscriber().keepAlive();
            lastKeepAlive = System.nanoTime();
        }
    }

    private void wakeReader() {
        LockSupport.unpark(reader);
    }
}
