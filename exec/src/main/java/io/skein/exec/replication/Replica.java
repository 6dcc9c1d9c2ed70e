package io.skein.exec.replication;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.apply.Subscriber;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherCatalog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Answers what the apply workers ask of a subscription, and hears what they have done. */
final class Replica implements Subscriber {
    private final Subscription subscription;
    private final Publisher publisher;
    private final LocalSession session;
    private final Status status;
    private final Thread reader = Thread.currentThread();

    /** The tables that have gained a column whose older values only a copy can bring. */
    private final Set<QualifiedName> outdated = ConcurrentHashMap.newKeySet();

    private Runnable keepAlive = () -> {};
    private volatile @Nullable ApplyFailure failure;

    Replica(Subscription subscription, Publisher publisher, LocalSession session, Status status) {
        this.subscription = subscription;
        this.publisher = publisher;
        this.session = session;
        this.status = status;
    }

    Subscriber keptAliveBy(Runnable action) {
        keepAlive = action;
        return this;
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
    public void failed(ApplyFailure cause) {
        failure = cause;
        LockSupport.unpark(reader);
    }

    @Override
    public ColumnDefinition newColumn(QualifiedName table, String name, int typeOid, int typeModifier) {
        try (PublisherCatalog catalog = publisher.catalog()) {
            PublisherCatalog.NewColumn column = catalog.newColumn(table, name, typeOid, typeModifier);
            boolean copyFollows = subscription.awaitingCopy().containsKey(table)
                    && !Objects.requireNonNull(subscription.slot()).temporary();
            if (column.needsCopy() && !copyFollows) {
                outdated.add(table);
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "column \"%s\" of table \"%s\" needs a copy", name, table);
            }
            return new ColumnDefinition(
                    0, name, column.type(), false, null, ColumnDefinition.Identity.NONE, column.missingValue());
        }
    }

    @Override
    public List<Expr> checksOf(Catalog catalog, TableDefinition table) {
        return session.checksOf(catalog, table);
    }

    @Override
    public Expr defaultOf(Catalog catalog, ColumnDefinition column) {
        return session.defaultOf(catalog, column);
    }

    @Override
    public Environment environment(Transaction transaction) {
        return session.environment(transaction);
    }
}
