package io.skein.exec.database;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.Subscriptions;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The subscriptions' tables that a plan reads. They are empty until their first copy is in, and must not be seen so. */
public final class ReplicaReads {
    private final List<Read> reads;
    private final @Nullable Read awaited;

    /** The version of the catalog that was last found to have them all copied. */
    private volatile long copiedIn;

    private record Read(Subscription subscription, TableDefinition table, Mirror.State state) {}

    private ReplicaReads(List<Read> reads) {
        this.reads = reads;
        this.awaited = reads.stream()
                .filter(read -> read.state == Mirror.State.COPYING)
                .findFirst()
                .orElse(null);
    }

    /** Null if there are none. A plan that writes also reads what its foreign keys refer to. */
    static @Nullable ReplicaReads of(List<TableDefinition> tables, long[] written, Catalog catalog) {
        if (catalog.subscriptions().isEmpty()) {
            return null;
        }
        Stream<TableDefinition> referenced = Arrays.stream(written)
                .mapToObj(catalog::table)
                .flatMap(table -> table.foreignKeys().stream())
                .map(key -> catalog.table(key.referencedTable()));
        Set<Long> ids = Stream.concat(tables.stream(), referenced)
                .flatMap(table -> table.isPartitioned() ? catalog.treeOf(table).tables().stream() : Stream.of(table))
                .map(TableDefinition::id)
                .collect(Collectors.toSet());
        List<Read> reads = catalog.subscriptions().stream()
                .flatMap(subscription -> subscription
                        .mirror()
                        .allTables()
                        .filter(table -> ids.contains(table.id()))
                        .map(table -> new Read(subscription, catalog.table(table.id()), table.state())))
                .toList();
        return reads.isEmpty() ? null : new ReplicaReads(reads);
    }

    /** Whether one of them awaited its first copy when the plan was made. */
    public boolean needWaiting() {
        return awaited != null;
    }

    /** Waits for that copy. The statement must then be planned again. */
    public void await(Transaction transaction, Subscriptions subscriptions, Runnable checkCancelled) {
        Read read = Objects.requireNonNull(awaited);
        if (transaction.holdsUp(read.subscription)) {
            throw SqlState.DEADLOCK_DETECTED.error(
                    "table \"%s\" awaits its first copy, which waits for this transaction to end", read.table.name());
        }
        subscriptions.awaitFirstCopy(read.subscription.id(), read.table, checkCancelled);
    }

    /** Fails in a repeatable read that began before a table's first copy, since it would never see the rows. */
    public void requireVisibleTo(Transaction transaction) {
        Catalog earlier = transaction.catalogOfFirstRead();
        if (earlier == null || earlier.version() == copiedIn) {
            return;
        }
        Set<Long> copied = earlier.subscriptions().stream()
                .flatMap(subscription -> subscription.mirror().allTables())
                .filter(table -> table.state() != Mirror.State.COPYING)
                .map(Mirror.Table::id)
                .collect(Collectors.toSet());
        for (Read read : reads) {
            if (!copied.contains(read.table.id())) {
                throw SqlState.SERIALIZATION_FAILURE.error(
                        "table \"%s\" was first copied after this transaction's snapshot was taken", read.table.name());
            }
        }
        copiedIn = earlier.version();
    }
}
