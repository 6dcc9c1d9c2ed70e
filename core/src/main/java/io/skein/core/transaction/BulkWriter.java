package io.skein.core.transaction;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.index.Index;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.RowLocation;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.storage.table.TableView;
import io.skein.core.vector.BytesVector;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Adds sealed rows and sorted runs of index entries to a transaction. Only a calling thread may use it. */
public final class BulkWriter {
    /** Keys that are checked in one turn at the latch. */
    private static final int KEYS_PER_TURN = 256;

    private final TableDefinition table;
    private final Transaction transaction;
    private final WriteSet own;
    private @Nullable String refusedKey;

    /** A snapshot of the transaction must be open for as long as this is used. */
    public BulkWriter(Transaction transaction, TableDefinition table) {
        this.table = table;
        this.transaction = transaction;
        this.own = transaction.writeSet(table);
    }

    /** Takes over rows, and returns the id of the first. Each index must then get a run with their entries. */
    public long add(SealedRows rows) {
        synchronized (own.table()) {
            return own.changes().insert(rows, transaction.command());
        }
    }

    /** Takes over the entries of new rows, and checks them against a unique index's other keys. */
    public void addEntries(IndexDefinition index, IndexRun run, Runnable checkCancelled) {
        IndexKeys keys = new IndexKeys(table, index);
        boolean alone = attach(index, run);
        List<@Nullable Object> duplicate = index.isUnique() ? findDuplicate(keys, run, checkCancelled) : null;
        if (duplicate != null) {
            refusedKey = keys.describe(duplicate);
            throw UniqueKeys.violation(keys, duplicate);
        }
        if (index.isUnique() && !alone) {
            checkAgainstOthers(keys, run, checkCancelled);
        }
    }

    /** The key, as messages give it, over which {@link #addEntries} has failed. */
    public @Nullable String refusedKey() {
        return refusedKey;
    }

    /** Takes over the entries of all rows of the latest view, for an index that is new. The table is locked exclusively. */
    public void addIndex(IndexDefinition index, IndexRun run, Runnable checkCancelled) {
        IndexKeys keys = new IndexKeys(table, index);
        attach(index, run);
        List<@Nullable Object> duplicate = findDuplicate(keys, run, checkCancelled);
        if (duplicate != null) {
            throw SqlState.UNIQUE_VIOLATION
                    .error("could not create unique index \"%s\"", index.name().name())
                    .with(keys.violation("Key " + keys.describe(duplicate) + " is duplicated."));
        }
        for (long commit : transaction.database().readers().pinnedCommits()) {
            addOldVersions(keys, new TableView(own.table().stored, commit, null, 0));
        }
    }

    /** Returns whether the index has no other entries, committed or not. Those who come later see the run's claims. */
    private boolean attach(IndexDefinition index, IndexRun run) {
        synchronized (own.table()) {
            boolean alone = own.table().stored.rows() == 0
                    && own.table().writers.stream()
                            .allMatch(writer -> writer.changes().index(index.id()) == null);
            own.changes().addRun(index.id(), run, transaction.command());
            return alone;
        }
    }

    private @Nullable List<@Nullable Object> findDuplicate(IndexKeys keys, IndexRun run, Runnable checkCancelled) {
        if (keys.index().kind() == IndexDefinition.Kind.PLAIN || run.hasDistinctKeys()) {
            return null;
        }
        TableView view = transaction.latestView(own.table());
        RowLocation location = new RowLocation();
        EntryCursor cursor = new EntryCursor().start(new EntryRange(), false).include(run);
        Entry previous = new Entry();
        boolean isNull = false;
        for (long count = 0; cursor.next(); count++) {
            Entry entry = cursor.entry();
            if (!entry.hasKey(previous.bytes(), 0, previous.length())) {
                previous.clear().append(entry.bytes(), 0, entry.keyLength());
                isNull = false;
            } else if (!isNull && view.locate(entry.row(), location)) {
                List<@Nullable Object> values = keys.valuesAt(location).row(0);
                isNull = keys.isExempt(values);
                if (!isNull) {
                    return values;
                }
            }
            if (count % KEYS_PER_TURN == 0) {
                checkCancelled.run();
            }
        }
        return null;
    }

    private void checkAgainstOthers(IndexKeys keys, IndexRun run, Runnable checkCancelled) {
        UniqueKeys unique = new UniqueKeys(keys);
        OtherKeys others = new OtherKeys(own.table(), keys.index().id(), run);
        EntryRange unchecked = new EntryRange();
        EntryCursor cursor = new EntryCursor().start(unchecked, false).include(run);
        boolean more = cursor.next();
        while (more) {
            checkCancelled.run();
            Locks.Obstacle obstacle = null;
            synchronized (own.table()) {
                more = others.seek(cursor.entry());
                for (int turn = 0; turn < KEYS_PER_TURN && more && obstacle == null; turn++) {
                    obstacle = others.mayHave(cursor.entry()) ? check(unique, keys, cursor.entry()) : null;
                    more = obstacle != null || cursor.next();
                }
                if (more && others.isLongGapAt(cursor.entry())) {
                    others.copyEndOfGap(unchecked.low());
                    more = cursor.start(unchecked, false).include(run).next();
                }
            }
            if (obstacle != null) {
                transaction.await(obstacle);
            }
        }
    }

    private Locks.@Nullable Obstacle check(UniqueKeys unique, IndexKeys keys, Entry entry) {
        try {
            return unique.check(own, entry);
        } catch (SqlError taken) {
            RowLocation location = new RowLocation();
            transaction.latestView(own.table()).locate(entry.row(), location);
            refusedKey = keys.describe(keys.valuesAt(location).row(0));
            throw taken;
        }
    }

    /** An older snapshot may come to use the index, and must find the rows under the keys that it sees. */
    private void addOldVersions(IndexKeys keys, TableView old) {
        RowLocation location = new RowLocation();
        Entry entry = new Entry();
        synchronized (own.table()) {
            Index index = own.changes().writableIndex(keys.index().id());
            LongConsumer add = row -> {
                if (old.locate(row, location)) {
                    BytesVector key = keys.keyAt(location);
                    index.noteRekeyed();
                    index.add(entry.clear()
                            .append(key.data(), key.starts()[0], key.lengths()[0])
                            .appendRow(row));
                }
            };
            own.table().stored.forEachChangedAfter(old.commit(), add);
            own.changes().forEachSharedRow(add);
        }
    }
}
