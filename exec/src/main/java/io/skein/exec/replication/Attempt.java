package io.skein.exec.replication;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.apply.Applier;
import io.skein.exec.replication.apply.Placements;
import io.skein.exec.replication.apply.SchemaPlacements;
import io.skein.exec.replication.drift.Drift;
import io.skein.exec.replication.publisher.ChangeStream;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherCatalog;
import io.skein.exec.replication.publisher.ReplicationLink;
import org.jspecify.annotations.Nullable;

/**
 * A subscription's life from connecting to the next failure. It applies the stream for as long as the publisher is as it was
 * last seen, and makes a {@link Switch} whenever it is not.
 */
final class Attempt implements AutoCloseable {
    final SubscriptionResources site;
    final Status status;
    final Publisher publisher;
    final LocalSession session;
    final Clearance clearance = new Clearance();

    /** With the mirror of the last switch. Any other change to the definition ends the attempt. */
    private Subscription subscription;

    private @Nullable StreamReader reader;
    private @Nullable Watch watch;
    private boolean healthy;
    private volatile boolean closed;

    Attempt(SubscriptionResources site, Subscription subscription, Status status) {
        this.site = site;
        this.subscription = subscription;
        this.status = status;
        this.publisher = new Publisher(subscription);
        this.session = site.sessions().get();
    }

    /** Ends only by throwing. */
    void run() {
        try {
            readMirror();
            PublisherCatalog catalog = publisher.catalog();
            Feed feed = new Feed(subscription, publisher, status);
            ReplicationLink.LogEnd log = feed.link().identify();
            Switch next = new Switch(this, catalog, feed, log.origin());
            try {
                resume(feed, log);
            } catch (Gap gap) {
                next.bridge(gap);
            }
            while (true) {
                next.run();
                next = new Switch(this, catalog, feed, log.origin());
                follow(catalog, feed, next);
            }
        } finally {
            status.temporarySlot = null;
        }
    }

    Subscription subscription() {
        return subscription;
    }

    Drift driftTo(PublishedSchema now) {
        return Drift.between(subscription.mirror(), site.database().catalog(), now);
    }

    /** Streams from the stored position into the transaction of a switch. */
    StreamReader openInto(Transaction enclosing, Feed feed, Placements placements) {
        return open(stream(feed), placements, enclosing, null, () -> {});
    }

    /** Whether the stream worked for a while before the attempt failed. */
    boolean wasHealthy() {
        return healthy || (reader != null && reader.isHealthy());
    }

    void requireOpen() {
        if (closed) {
            throw SqlState.QUERY_CANCELED.error("%s is being stopped", subscription);
        }
    }

    /** Any thread may call it, which makes {@link #run} fail. */
    @Override
    public void close() {
        closed = true;
        publisher.close();
        session.close();
    }

    /** On the subscription's thread: ends the threads that {@link #run} has left. Its connections go first, as they may wait on those. */
    void clearUp() {
        publisher.close();
        endThreads();
        close();
    }

    /** Takes up the mirror as it is stored, and renews the warnings about it. */
    void readMirror() {
        Catalog catalog = site.database().catalog();
        subscription = subscription.withMirror(
                catalog.subscription(subscription.id()).orElse(subscription).mirror());
        status.warnings = MirrorWarnings.of(subscription.mirror(), catalog);
    }

    private void resume(Feed feed, ReplicationLink.LogEnd log) {
        Store database = site.database();
        ReplicaProgress stored = database.progress(subscription.id());
        ReplicaProgress checked = Continuity.check(stored, feed, log);
        if (!checked.equals(stored)) {
            Bookmark.store(database, subscription.id(), checked);
        }
    }

    /** Applies the stream until it takes a switch to go on, and tells that switch why. */
    private void follow(PublisherCatalog catalog, Feed feed, Switch next) {
        try {
            next.pass(applyUntilDrift(catalog, stream(feed)));
        } catch (Gap gap) {
            next.bridge(gap);
        } finally {
            status.caughtUp = false;
        }
        healthy = wasHealthy();
        endThreads();
    }

    /** Returns the position of the commit that could not be applied, or {@link Lsn#NONE} if the watch was first. */
    private long applyUntilDrift(PublisherCatalog catalog, ChangeStream stream) {
        status.enter(Status.State.STREAMING);
        Watch watching = new Watch(subscription, catalog, now -> driftTo(now).isEmpty(), clearance, status);
        watch = watching;
        Bookmark bookmark = new Bookmark(site.database(), subscription.id(), watching::isSynchronous);
        Placements placements = SchemaPlacements.following(subscription.mirror());
        try {
            open(stream, placements, null, bookmark, watching::requireNoDrift).readUntil(watching::hasSeenDrift);
            return Lsn.NONE;
        } catch (Obstacle obstacle) {
            if (obstacle.failure().commitLsn() == Lsn.NONE && !watching.hasSeenDrift()) {
                throw obstacle;
            }
            return obstacle.failure().commitLsn();
        }
    }

    private void endThreads() {
        if (reader != null) {
            reader.close();
        }
        if (watch != null) {
            watch.close();
        }
    }

    private ChangeStream stream(Feed feed) {
        return feed.stream(site.database().position(subscription.id()));
    }

    private StreamReader open(
            ChangeStream stream,
            Placements placements,
            @Nullable Transaction enclosing,
            @Nullable Bookmark bookmark,
            Runnable verifySchema) {
        reader = new StreamReader(
                stream,
                status,
                bookmark,
                this::requireOpen,
                keepAlive -> new Applier(
                        site.database(),
                        site.budget(),
                        site.pool(),
                        subscription,
                        status.counts,
                        new ApplySupervisor(this, keepAlive, verifySchema),
                        placements,
                        enclosing));
        return reader;
    }
}
