package io.skein.exec.replication;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link Follower} at work for each enabled subscription of a database. */
public final class Subscriptions implements AutoCloseable {
    private final Store database;
    private final Map<Long, Status> statuses = new ConcurrentHashMap<>();

    /** Held while a follower ends, so that no two ever serve one subscription. */
    private final ReentrantLock lock = new ReentrantLock();

    private final Map<Long, Follower> followers = new ConcurrentHashMap<>();
    private @Nullable SubscriptionResources site;

    public Subscriptions(Store database) {
        this.database = database;
    }

    /** Resumes those that the database has, and lets new ones start. */
    public void open(SubscriptionResources opened) {
        exclusively(() -> site = opened);
        if (!database.isReadOnly()) {
            database.catalog().subscriptions().forEach(subscription -> restart(subscription.id()));
        }
    }

    /** Makes a subscription act on its committed definition: it connects anew, or stays still if it is disabled or gone. */
    public void restart(long id) {
        exclusively(() -> {
            stop(id);
            Subscription subscription = database.catalog().subscription(id).orElse(null);
            if (subscription == null) {
                statuses.remove(id);
            } else if (subscription.enabled() && site != null) {
                status(id).describe(subscription);
                followers.put(id, new Follower(site, subscription, status(id)));
            }
        });
    }

    /** Ends a subscription's connections and threads. Returns the temporary slot that goes with them, if there is one. */
    public @Nullable String stop(long id) {
        String slot = status(id).temporarySlot;
        exclusively(() -> {
            Follower follower = followers.remove(id);
            if (follower != null) {
                follower.close();
            }
        });
        return slot;
    }

    /** Whether something that has to be mended holds the subscription up. */
    public boolean isStopped(long id) {
        return status(id).state() == Status.State.STOPPED;
    }

    /** The position of the commit that a subscription's last failure was due to, or {@link Lsn#NONE}. */
    public long failedCommit(long id) {
        Status.Trouble trouble = status(id).trouble();
        return trouble == null ? Lsn.NONE : trouble.failure().commitLsn();
    }

    /** Waits until a subscription that has just started has its slot, or has failed to get it. */
    public void awaitConnection(long id, Runnable checkCancelled) {
        Status status = status(id);
        status.await(() -> status.state() != Status.State.CONNECTING, checkCancelled);
    }

    /** Returns whether, within the time, every table has come to hold all commits up to a position, DDL included. */
    public boolean awaitPosition(String name, long position, long nanos, Runnable checkCancelled) {
        long id = named(name, database.catalog()).id();
        Status status = status(id);
        long start = System.nanoTime();
        hurry(id);
        status.await(() -> hasReached(id, position) || System.nanoTime() - start >= nanos, () -> {
            checkCancelled.run();
            requireMoving(database.catalog().subscription(id).orElseThrow(() -> missing(name)), status);
        });
        return hasReached(id, position);
    }

    /** Waits until a table no longer awaits its first copy. Fails if its subscription is disabled or has stopped. */
    public void awaitFirstCopy(long id, TableDefinition table, Runnable checkCancelled) {
        Status status = status(id);
        Supplier<Optional<Subscription>> copying = () -> database.catalog()
                .subscription(id)
                .filter(found -> found.mirror()
                        .allTables()
                        .anyMatch(each -> each.id() == table.id() && each.state() == Mirror.State.COPYING));
        hurry(id);
        status.await(() -> copying.get().isEmpty(), () -> {
            checkCancelled.run();
            try {
                copying.get().ifPresent(subscription -> requireMoving(subscription, status));
            } catch (SqlError halt) {
                throw halt.state().error("table \"%s\" has not been copied yet, and %s", table.name(), halt.message());
            }
        });
    }

    public static Subscription named(String name, Catalog catalog) {
        return catalog.subscription(name).orElseThrow(() -> missing(name));
    }

    @Override
    public void close() {
        exclusively(() -> {
            site = null;
            List.copyOf(followers.keySet()).forEach(this::stop);
        });
    }

    Status status(long id) {
        return statuses.computeIfAbsent(id, key -> new Status());
    }

    /** Every commit before it is applied. */
    long position(long id) {
        return Math.max(database.position(id), status(id).confirmed());
    }

    private boolean hasReached(long id, long position) {
        Follower follower = followers.get(id);
        return follower != null && position(id) >= position && follower.hasCleared(position);
    }

    private void hurry(long id) {
        Follower follower = followers.get(id);
        if (follower != null) {
            follower.hurry();
        }
    }

    private static void requireMoving(Subscription subscription, Status status) {
        Status.Trouble trouble = status.trouble();
        if (!subscription.enabled()) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("%s is disabled", subscription);
        }
        if (status.state() == Status.State.STOPPED && trouble != null) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "%s has stopped: %s",
                    subscription, trouble.failure().error().message());
        }
    }

    private static SqlError missing(String name) {
        return SqlState.UNDEFINED_OBJECT.error("subscription \"%s\" does not exist", name);
    }

    private void exclusively(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
