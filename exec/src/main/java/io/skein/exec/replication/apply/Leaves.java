package io.skein.exec.replication.apply;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Environment;
import io.skein.core.transaction.Snapshot;
import io.skein.core.transaction.Transaction;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables with rows that one local transaction is writing to, and the snapshot under which it does. */
final class Leaves implements Bindings, AutoCloseable {
    /** What the rows that are held back may take on the heap, over all tables. */
    private static final long MOST_HELD_BYTES = 2 * NewGroups.MOST_BYTES;

    private final ApplyContext context;
    private final Transaction transaction;

    private final Map<Long, Leaf> byId = new LinkedHashMap<>();
    private Snapshot snapshot;
    private long heldBytes;
    private @Nullable Environment environment;

    Leaves(ApplyContext context, Transaction transaction) {
        this.context = context;
        this.transaction = transaction;

        this.snapshot = transaction.snapshot();
    }

    /** Asked for only by the few tables that have local checks or defaults. */
    @Override
    public Environment environment() {
        if (environment == null) {
            environment = context.subscriber().rules().environment(transaction);
        }
        return environment;
    }

    @Override
    public @Nullable Object parameter(int slot) {
        throw new IllegalStateException("no parameter in slot " + slot);
    }

    /** The snapshot for what is written now. */
    Snapshot snapshot() {
        return snapshot;
    }

    /** A table that is not partitioned, for rows with the columns of itself or of an ancestor. */
    Leaf of(TableDefinition table, TableDefinition model) {
        Leaf leaf = byId.get(table.id());
        if (leaf == null || !leaf.isArrangedLike(model)) {
            if (leaf != null) {
                leaf.retire();
            }
            leaf = new Leaf(context, transaction, this, table, model);
            byId.put(table.id(), leaf);
        }
        return leaf;
    }

    void add(TableDefinition table, SealedInserts inserts) {
        renew();
        of(table, table).add(inserts.groups(), inserts.shape());
    }

    /** Says that a leaf's rows that are held back have grown. */
    void noteHeld(long bytes) {
        heldBytes += bytes;
    }

    /** To be called every few thousand changes. What the transaction has merged away is freed only between snapshots. */
    void renew() {
        context.job().checkCancelled();
        if (heldBytes > MOST_HELD_BYTES) {
            forget();
        }
        snapshot.close();
        snapshot = transaction.snapshot();
    }

    void flush() {
        byId.values().forEach(Leaf::flush);
    }

    /** Writes all rows and lets go of the leaves, as before their definitions or their storage change. */
    void forget() {
        byId.values().forEach(Leaf::retire);
        byId.clear();
        heldBytes = 0;
    }

    @Override
    public void close() {
        snapshot.close();
    }
}
