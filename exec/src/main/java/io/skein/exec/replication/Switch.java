package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.apply.CommitNotice;
import io.skein.exec.replication.apply.SchemaPlacements;
import io.skein.exec.replication.drift.Drift;
import io.skein.exec.replication.pgoutput.RemoteCommit;
import io.skein.exec.replication.publisher.PublisherCatalog;
import io.skein.exec.replication.publisher.ReplicationLink;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes all tables from the stored position and schema to the publisher's present ones, in one local commit. It reshapes the
 * tables, applies the stream up to a target position to those whose rows can stay, and copies the others as of that position.
 * If a table's changes turn out to be unreadable, it rolls back and starts over with a copy of that table too.
 */
final class Switch {
    private static final System.Logger LOG = System.getLogger(Switch.class.getName());

    /** After losing so many snapshots to DDL it fails, so that the user is told and the publisher gets a rest. */
    private static final int MOST_LOST_SNAPSHOTS = 20;

    private final Attempt attempt;
    private final Subscription subscription;
    private final Store database;
    private final Status status;
    private final PublisherCatalog catalog;
    private final Feed feed;
    private final ReplicaProgress.Origin origin;

    /** The reasons why the changes to some tables could not be applied, by the tables' OIDs. */
    private final Map<Long, String> unreadable = new HashMap<>();

    private final Set<QualifiedName> changedTables = new LinkedHashSet<>();
    private List<Drift.Event> losses = List.of();
    private @Nullable Gap gap;
    private long failedCommit = Lsn.NONE;
    private int lostSnapshots;

    Switch(Attempt attempt, PublisherCatalog catalog, Feed feed, ReplicaProgress.Origin origin) {
        this.attempt = attempt;
        this.subscription = attempt.subscription();
        this.database = attempt.site.database();
        this.status = attempt.status;
        this.catalog = catalog;
        this.feed = feed;
        this.origin = origin;
    }

    /** Makes it copy every table, from a new slot. */
    void bridge(Gap found) {
        gap = found;
    }

    /** Makes it apply a commit that the stream has failed at, even if the schema looks unchanged. */
    void pass(long commitPosition) {
        failedCommit = commitPosition;
    }

    /** Does nothing if nothing calls for it. */
    void run() {
        boolean done = false;
        while (!done) {
            attempt.requireOpen();
            try {
                done = tryOnce();
            } catch (Gap found) {
                bridge(found);
            }
        }
    }

    /** Returns false if it has to start over. */
    private boolean tryOnce() {
        long wanted = attempt.clearance.wanted();
        long startedAt = Status.now();
        boolean newSlot = gap != null || feed.lacksSlot();
        Drift drift = driftTo(catalog.schema(subscription));
        if (!newSlot && drift.isEmpty() && failedCommit == Lsn.NONE) {
            return true;
        }
        try (TableCopy copy = new TableCopy(attempt)) {
            long target;
            if (newSlot || !drift.needsCopy().isEmpty()) {
                ReplicationLink.SlotStart start = createSlot(newSlot, copy);
                target = start.position();
                drift = driftTo(copy.open(start));
                if (!copy.lock(
                        drift.needsCopy().stream().map(drift.now()::relation).toList())) {
                    countLostSnapshot();
                    return startOver(newSlot);
                }
            } else {
                target = Math.max(catalog.flushedPosition(), database.position(subscription.id()));
                // A rewrite may have committed between the look at the schema and the target, and must not be passed.
                if (!driftTo(catalog.schema(subscription)).needsCopy().isEmpty()) {
                    return false;
                }
            }
            if (!commit(drift, target, newSlot, copy)) {
                return startOver(newSlot);
            }
            report(drift, target, startedAt);
            attempt.clearance.grant(Math.min(wanted, target));
            return true;
        }
    }

    private void countLostSnapshot() {
        if (++lostSnapshots == MOST_LOST_SNAPSHOTS) {
            throw SqlState.SERIALIZATION_FAILURE.error(
                    "the publisher's tables keep being locked or altered just before their copy");
        }
    }

    /** A new temporary slot goes too, or the next try would take it for one that continues the stored position. */
    private boolean startOver(boolean newSlot) {
        if (newSlot) {
            feed.discardSlot();
        }
        return false;
    }

    private Drift driftTo(PublishedSchema now) {
        Drift drift = attempt.driftTo(now);
        for (PublishedRelation table : now.tables()) {
            String reason = gap != null ? gap.reason() : unreadable.get(table.oid());
            drift = reason == null ? drift : drift.alsoCopying(table.oid(), reason);
        }
        return drift;
    }

    /** Makes the subscription's own slot anew, or else one that serves only for its snapshot. */
    @SuppressWarnings("try") // The stand-in works by being open.
    private ReplicationLink.SlotStart createSlot(boolean own, TableCopy copy) {
        if (gap != null) {
            // After a crash the new slot could seem to continue the old position, but never this one.
            Bookmark.store(database, subscription.id(), new ReplicaProgress(origin, Lsn.NONE, null));
            status.confirm(Lsn.NONE);
            attempt.clearance.revoke();
        } else if (!own) {
            // The stream that has stopped would time out while the slot waits for the publisher's writers.
            feed.link();
        }
        // CREATE SUBSCRIPTION waits for the first temporary slot by this state, and a retry that fails must not hide a
        // stop.
        if ((gap != null || !own) && status.state() != Status.State.STOPPED) {
            status.enter(Status.State.COPYING);
        }
        try (StandIn standIn = new StandIn(subscription)) {
            return own ? feed.renew() : copy.createSlot();
        }
    }

    /** Returns false if another table has turned out to need a copy. */
    private boolean commit(Drift drift, long target, boolean newSlot, TableCopy copy) {
        changedTables.clear();
        try {
            attempt.session.transact(transaction -> {
                Reshaped reshaped = attempt.session.reshape(subscription.id(), drift);
                Mirror mirror = reshaped.mirror();
                losses = reshaped.losses();
                ReplicaProgress progress = newSlot
                        ? new ReplicaProgress(origin, target, null)
                        : applyUpTo(target, drift, mirror, transaction);
                copy.load(mirror);
                transaction.advance(subscription.id(), progress);
                store(mirror, transaction);
            });
            return true;
        } catch (CopyNeeded needed) {
            if (!addCopy(needed.tableOid(), String.valueOf(needed.getMessage()))) {
                throw needed;
            }
        } catch (Obstacle obstacle) {
            ApplyFailure failure = obstacle.failure();
            if (!isCuredByCopy(failure, drift)
                    || !addCopy(failure.tableOid(), failure.error().message())) {
                throw obstacle;
            }
        }
        return false;
    }

    /** Returns false if that has been tried already. */
    private boolean addCopy(long tableOid, String reason) {
        return unreadable.putIfAbsent(tableOid, reason) == null;
    }

    private ReplicaProgress applyUpTo(long target, Drift drift, Mirror mirror, Transaction transaction) {
        Set<Long> leftOut = new HashSet<>(drift.needsCopy());
        leftOut.addAll(unreadable.keySet());
        ReplicaProgress progress = database.progress(subscription.id());
        try (StreamReader stream = attempt.openInto(
                transaction, feed, SchemaPlacements.switching(drift.before().schema(), mirror, leftOut))) {
            stream.readUntil(target);
            changedTables.addAll(stream.applier().changedTables());
            RemoteCommit last = stream.applier().lastCommit();
            progress = last == null ? progress : progress.after(last.position(), last.end(), last.time());
        }
        // Nobody reads the stream during the copy, so it must not be left to time out.
        feed.link();
        return progress.at(target);
    }

    /** The lock comes last, so that the subscription can be altered or dropped during a long copy. */
    private void store(Mirror mirror, Transaction transaction) {
        transaction.lockSubscription(subscription.name());
        Subscription current = Subscriptions.named(subscription.name(), transaction.catalog());
        if (!current.mirror().equals(subscription.mirror())) {
            throw SqlState.SERIALIZATION_FAILURE.error("%s was altered while it followed the publisher", current);
        }
        transaction.define(current.withMirror(mirror));
    }

    /** What the user has built on a table, such as a check or a narrower type, would refuse the copied rows too. */
    private static boolean isCuredByCopy(ApplyFailure failure, Drift drift) {
        Mirror.Table table = drift.before().tables().get(failure.tableOid());
        if (table == null) {
            return false;
        }
        return switch (failure.kind()) {
            case MISFIT -> true;
            // Without a first copy, or without every kind of change, a table is meant to differ from the publisher's.
            case DIVERGED ->
                table.copied() && getsEveryChange(drift.now().relations().get(failure.tableOid()));
            // A value may be of a type as it was in between, such as an enum's label that has since been renamed.
            case OTHER -> failure.error().state().isDataException() && (table.made() || !drift.isEmpty());
        };
    }

    private static boolean getsEveryChange(@Nullable PublishedRelation table) {
        PublishedRelation.Membership membership = table == null ? null : table.membership();
        return membership == null || (membership.allChanges() && membership.truncates());
    }

    private void report(Drift drift, long target, long startedAt) {
        if (gap != null) {
            LOG.log(System.Logger.Level.WARNING, subscription + " has copied all tables again: " + gap.reason());
        }
        unreadable
                .values()
                .forEach(reason ->
                        LOG.log(System.Logger.Level.WARNING, subscription + " has copied a table again: " + reason));
        losses.forEach(loss -> LOG.log(System.Logger.Level.WARNING, subscription + ": " + loss.reason()));
        status.completeAsOf = startedAt;
        attempt.readMirror();
        status.record(drift.events());
        status.record(losses);
        status.enter(Status.State.STREAMING);
        status.confirm(target);
        drift.events().forEach(event -> changedTables.add(event.table()));
        if (!changedTables.isEmpty()) {
            attempt.site
                    .listeners()
                    .announce(List.of(
                            new CommitNotice(subscription.name(), target, startedAt, Set.copyOf(changedTables))));
        }
    }
}
