package io.skein.exec.replication;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.apply.CommitNotice;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.apply.Subscriber;
import io.skein.exec.replication.pgoutput.RemoteTable;
import io.skein.exec.replication.publisher.PublishedTable;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherCatalog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Answers what the apply workers ask of a subscription, and hears what they have done. */
final class ApplySupervisor implements Subscriber {
    private static final String REFRESH = "run ALTER SUBSCRIPTION ... REFRESH PUBLICATION";

    private final Subscription subscription;
    private final Publisher publisher;
    private final LocalSession session;
    private final Status status;
    private final CommitListeners listeners;
    private final Thread reader = Thread.currentThread();

    /** The tables that have gained a column whose older values only a copy can bring. */
    private final Set<QualifiedName> outdated = ConcurrentHashMap.newKeySet();

    private Runnable keepAlive = () -> {};
    private volatile @Nullable ApplyFailure failure;

    ApplySupervisor(
            Subscription subscription,
            Publisher publisher,
            LocalSession session,
            Status status,
            CommitListeners listeners) {
        this.listeners = listeners;
        this.subscription = subscription;
        this.publisher = publisher;
        this.session = session;
        this.status = status;
    }

    Subscriber keptAliveBy(Runnable action) {
        keepAlive = action;
        return this;
    }

    /**
     * Checks the publisher, and renews the warnings unless one of its tables is locked. The holder of that lock may be a
     * commit that waits for this very standby.
     */
    void inspectPublisher() {
        try (PublisherCatalog catalog = publisher.catalog()) {
            catalog.refuseToWaitForLocks();
            warnAbout(catalog.tables(subscription.publications()));
        } catch (SqlError error) {
            if (error.state() != SqlState.LOCK_NOT_AVAILABLE) {
                throw error;
            }
        }
    }

    /** The change that could not be applied, unless it was the publisher that failed on the way. */
    @Nullable
    ApplyFailure obstacle() {
        ApplyFailure last = failure;
        return last == null || last.commitLsn() == Lsn.NONE || last.error().state() == SqlState.CONNECTION_BROKEN
                ? null
                : last;
    }

    /** Records that the outdated tables await a copy, and returns whether there are any. */
    boolean scheduleCopies() {
        if (outdated.isEmpty()) {
            return false;
        }
        session.transact(transaction -> TableCopy.redefine(transaction, subscription, current -> {
            Map<QualifiedName, Long> awaiting = new HashMap<>(current.tables());
            awaiting.keySet().retainAll(outdated);
            awaiting.putAll(current.awaitingCopy());
            return current.withTables(current.tables(), awaiting);
        }));
        return true;
    }

    @Override
    public void keepAlive() {
        keepAlive.run();
    }

    @Override
    public void applied(long endLsn, long commitTime) {
        status.lastCommitTime = commitTime;
        status.completeAsOf = commitTime;
        LockSupport.unpark(reader);
    }

    @Override
    public void announce(List<CommitNotice> notices) {
        listeners.announce(notices);
    }

    @Override
    public void failed(ApplyFailure cause) {
        failure = cause;
        LockSupport.unpark(reader);
    }

    @Override
    public void leftOut(QualifiedName table) {
        if (!subscription.allTables().containsKey(table)) {
            status.warn("changes to table \"%s\" are left out, as it is new or has been renamed; %s"
                    .formatted(table, REFRESH));
        }
    }

    @Override
    public ColumnDefinition newColumn(RemoteTable remote, RemoteTable.Column column, TableDefinition local) {
        try (PublisherCatalog catalog = publisher.catalog()) {
            PublisherCatalog.NewColumn added =
                    catalog.newColumn(remote.name(), column.name(), (int) column.typeOid(), column.typeModifier());
            boolean needsCopy = added.needsCopy()
                    || standsBeforeKnownColumns(column, remote, local)
                    || mayBeRenamed(added.type(), remote, local);
            boolean copyFollows = subscription.awaitingCopy().containsKey(remote.name())
                    && !Objects.requireNonNull(subscription.slot()).temporary();
            if (needsCopy && !copyFollows) {
                outdated.add(remote.name());
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "column \"%s\" of table \"%s\" needs a copy", column.name(), remote.name());
            }
            return new ColumnDefinition(
                    0, column.name(), added.type(), false, null, ColumnDefinition.Identity.NONE, added.missingValue());
        }
    }

    @Override
    public LocalRules rules() {
        return session.rules();
    }

    private void warnAbout(List<PublishedTable> published) {
        status.warnings = PublishedTable.warnings(published);
        Set<QualifiedName> unpublished = new HashSet<>(subscription.allTables().keySet());
        for (PublishedTable table : published) {
            if (!unpublished.remove(table.name())) {
                leftOut(table.name());
            }
        }
        unpublished.forEach(table -> status.warn("table \"%s\" is no longer published; %s".formatted(table, REFRESH)));
    }

    /** PostgreSQL adds columns at the end, so such a one is old: it has been renamed there, or dropped here. */
    private static boolean standsBeforeKnownColumns(
            RemoteTable.Column column, RemoteTable remote, TableDefinition local) {
        return remote.columns().stream()
                .skip(remote.positionOf(column.name()))
                .anyMatch(later -> local.positionOf(later.name()) >= 0);
    }

    /** Whether a local column that nothing fills any more could be a new one of this type under its former name. */
    private static boolean mayBeRenamed(SqlType type, RemoteTable remote, TableDefinition local) {
        return local.columns().stream()
                .anyMatch(old -> remote.positionOf(old.name()) < 0
                        && old.defaultValue() == null
                        && old.type().equals(type));
    }
}
