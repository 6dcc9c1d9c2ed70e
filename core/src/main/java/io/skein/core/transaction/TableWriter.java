package io.skein.core.transaction;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.RowLock;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.RowImage;
import io.skein.core.storage.table.RowLocation;
import io.skein.core.storage.table.TableChanges;
import io.skein.core.storage.table.TableView;
import io.skein.core.storage.table.VersionKind;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes single rows of one table, keeps its indexes, and enforces its unique keys. It waits for the transactions that are
 * in its way, so only a calling thread may use it. It serves one statement after another.
 */
public final class TableWriter {
    private final TableDefinition table;
    private final RowImage format;
    private final KeptIndex[] indexes;
    private final Entry entry = new Entry();
    private final RowLocation location = new RowLocation();
    private @Nullable Snapshot snapshot;
    private @Nullable WriteSet writeSet;
    private Batch staged = Batch.END;
    private long lastInserted;

    /** What came of an attempt on a row that exists. */
    public enum Outcome {
        DONE,
        /** The statement has changed the row since the view that it was read from. */
        SUPERSEDED,
        /** Another transaction has changed or deleted it since. Read it again, from a newer view. */
        OUTDATED,
        /** Another transaction holds it, and the statement would not wait. */
        SKIPPED
    }

    /** Names a row among those of all tables. */
    private record SharedRow(SharedTable table, long id) {}

    private static final class KeptIndex {
        final IndexKeys keys;
        final UniqueKeys unique;
        BytesVector staged = new BytesVector();
        boolean isStaged;

        /** Whether the row that is being written gets an entry. */
        boolean isAffected;

        KeptIndex(IndexKeys keys) {
            this.keys = keys;
            this.unique = new UniqueKeys(keys);
        }
    }

    public TableWriter(TableDefinition table) {
        this.table = table;
        this.format = new RowImage(table);
        this.indexes = table.indexes().stream()
                .map(index -> new KeptIndex(new IndexKeys(table, index)))
                .toArray(KeptIndex[]::new);
    }

    /** Begins to write for a statement, whose snapshot stays open meanwhile. */
    public void open(Snapshot statement) {
        writeSet = statement.transaction().writeSet(table);
        snapshot = statement;
    }

    /** Lets go of the statement. */
    public void close() {
        writeSet = null;
        snapshot = null;
        staged = Batch.END;
    }

    /** The table as of the latest commit, with all that this transaction has written. */
    public TableView latestView() {
        return transaction().latestView(own().table());
    }

    /** The table as the statement reads it. */
    public TableView statementView() {
        return view(statement().commit(), statement().command());
    }

    /** The table as of the latest commit, without what the statement has written. */
    public TableView recheckView() {
        return view(latestView().commit(), statement().command());
    }

    /** What a foreign key may refer to: the commits that the isolation shows now, and all of this transaction. */
    public TableView referableView() {
        return transaction().isRepeatable()
                ? view(statement().commit(), transaction().command())
                : latestView();
    }

    /**
     * Names the rows, with the table's columns, that the next inserts or updates refer to.
     *
     * @param assigned the positions of the columns that updates may change, or null for all
     */
    public void stage(Batch rows, @Nullable BitSet assigned) {
        transaction().database().checkRoom();
        staged = rows;
        for (KeptIndex index : indexes) {
            index.isStaged = assigned == null || index.keys.readsAny(assigned);
            if (index.isStaged) {
                index.staged = index.keys.ofRows(rows);
            }
        }
    }

    /**
     * Inserts a staged row and returns {@link RowIds#NONE}; or, if another row has its key in one of the arbiters, returns
     * that row. A conflict in any other unique index is an error.
     */
    public long insert(int row, List<IndexDefinition> arbiters) {
        for (KeptIndex index : indexes) {
            index.isAffected = true;
        }
        while (true) {
            Locks.Obstacle obstacle = null;
            synchronized (own().table()) {
                for (int i = 0; i < indexes.length && obstacle == null && !arbiters.isEmpty(); i++) {
                    if (arbiters.contains(indexes[i].keys.index()) && !indexes[i].keys.isExempt(staged, row)) {
                        long holder = holderOf(indexes[i], row, RowIds.NONE);
                        if (holder != RowIds.NONE) {
                            requireSerializable(holder);
                            transaction().noteRead(table.id());
                            return holder;
                        }
                        obstacle = indexes[i].unique.obstacle();
                    }
                }
                obstacle = obstacle == null ? checkUnique(row, RowIds.NONE) : obstacle;
                if (obstacle == null) {
                    lastInserted =
                            changes().insert(format, staged, row, transaction().command());
                    addEntries(row, lastInserted);
                    return RowIds.NONE;
                }
            }
            transaction().await(obstacle);
        }
    }

    /**
     * Inserts a stretch of staged rows in one turn at the latch, and returns their provisional ids. If their unique keys
     * must be sought one by one, it does nothing and returns null.
     */
    public long @Nullable [] tryInsertAll(int from, int to) {
        synchronized (own().table()) {
            for (KeptIndex index : indexes) {
                if (index.keys.index().isUnique() && !index.unique.areVacant(own().table(), index.staged, from, to)) {
                    return null;
                }
                index.isAffected = true;
            }
            long[] ids = new long[to - from];
            for (int row = from; row < to; row++) {
                ids[row - from] =
                        changes().insert(format, staged, row, transaction().command());
                addEntries(row, ids[row - from]);
            }
            return ids;
        }
    }

    /** Turns the rows of earlier statements into columns, if they have filled a group. For a statement that only inserts. */
    public void sealFilledGroup() {
        transaction().sealFilledGroup(own(), table, statement());
    }

    /** What changes many rows of a group at once, but neither keeps indexes nor enforces keys. */
    public TableReviser reviser() {
        // A statement of DDL may see more commits than the repeatable read that is going to read its revisions.
        long commit = Math.min(statement().commit(), transaction().repeatedCommit());
        return new TableReviser(own(), view(commit, statement().command()), this::prepareDeadStretches);
    }

    /** The provisional id of the row that was inserted last. */
    public long lastInserted() {
        return lastInserted;
    }

    /** Replaces a row, as it was read from a view, with a staged one. */
    public Outcome update(long id, TableView seen, int row) {
        boolean rekeyed = findChangedKeys(id, seen, row);
        while (true) {
            RowLock lock = rekeyed ? RowLock.UPDATE : RowLock.NO_KEY_UPDATE;
            Locks.Obstacle owner;
            Locks.Obstacle obstacle;
            synchronized (own().table()) {
                owner = ownerOf(id, lock);
                Outcome outcome = owner == null ? currency(id, seen) : Outcome.DONE;
                if (outcome != Outcome.DONE) {
                    return endTurn(outcome, id, lock);
                }
                obstacle = owner == null ? checkUnique(row, id) : owner;
                if (obstacle == null) {
                    noteRekeyed();
                    VersionKind kind = rekeyed ? VersionKind.REKEYED : VersionKind.UPDATED;
                    changes()
                            .update(id, kind, format, staged, row, transaction().command());
                    addEntries(row, id);
                    return endTurn(Outcome.DONE, id, lock);
                }
            }
            if (owner == null) {
                transaction().leaveRowLine(false);
                transaction().await(obstacle);
            } else {
                awaitRow(id, lock, owner);
            }
        }
    }

    /** Deletes a row as it was read from a view. */
    public Outcome delete(long id, TableView seen) {
        return end(id, seen, VersionKind.DELETED);
    }

    /** As {@link #delete}, for a row that lives on in another partition. */
    public Outcome moveOut(long id, TableView seen) {
        return end(id, seen, VersionKind.MOVED);
    }

    private Outcome end(long id, TableView seen, VersionKind kind) {
        while (true) {
            Locks.Obstacle obstacle;
            synchronized (own().table()) {
                obstacle = ownerOf(id, RowLock.UPDATE);
                if (obstacle == null) {
                    Outcome outcome = currency(id, seen);
                    if (outcome == Outcome.DONE) {
                        changes().end(id, kind, transaction().command());
                        prepareDeadStretches();
                    }
                    return endTurn(outcome, id, RowLock.UPDATE);
                }
            }
            awaitRow(id, RowLock.UPDATE, obstacle);
        }
    }

    /** Whether another transaction has moved a row that the statement sees to another partition. */
    public boolean hasMoved(long id) {
        return !RowIds.isPrivate(id) && own().table().stored.hasMoved(id);
    }

    /** Holds a row, as it was read from a view, until the transaction ends. */
    public Outcome lock(long id, TableView seen, RowLock lock, RowLock.Waiting waiting) {
        while (true) {
            Locks.Obstacle obstacle;
            synchronized (own().table()) {
                obstacle = ownerOf(id, lock);
                if (obstacle == null) {
                    Outcome outcome = lock == RowLock.KEY_SHARE ? keyCurrency(id, seen) : currency(id, seen);
                    if (outcome == Outcome.DONE && !RowIds.isPrivate(id)) {
                        changes().lock(id, lock, transaction().command());
                    }
                    return endTurn(outcome, id, lock);
                }
            }
            if (waiting == RowLock.Waiting.SKIP_LOCKED) {
                return Outcome.SKIPPED;
            }
            if (waiting == RowLock.Waiting.NOWAIT) {
                throw SqlState.LOCK_NOT_AVAILABLE.error(
                        "could not obtain lock on row in relation \"%s\"",
                        table.name().name());
            }
            awaitRow(id, lock, obstacle);
        }
    }

    /** Waits until no other transaction is changing a row, and says whether it is still as a view has it. */
    public Outcome awaitCurrent(long id, TableView seen) {
        while (true) {
            Locks.Obstacle obstacle;
            synchronized (own().table()) {
                obstacle = ownerOf(id, RowLock.NO_KEY_UPDATE);
                if (obstacle == null) {
                    transaction().leaveRowLine(false);
                    return isOutdated(id, seen) ? Outcome.OUTDATED : Outcome.DONE;
                }
            }
            awaitRow(id, RowLock.NO_KEY_UPDATE, obstacle);
        }
    }

    /** For a deferrable constraint: fails if another row has the key of one that this transaction has written. */
    public void requireUnique(IndexDefinition constraint, long id) {
        KeptIndex index = Arrays.stream(indexes)
                .filter(kept -> kept.keys.index().id() == constraint.id())
                .findFirst()
                .orElseThrow();
        while (true) {
            Locks.Obstacle obstacle;
            synchronized (own().table()) {
                if (!latestView().locate(id, location)) {
                    return;
                }
                BytesVector key = index.keys.keyAt(location);
                obstacle = index.unique.check(
                        own(),
                        entry.clear()
                                .append(key.data(), key.starts()[0], key.lengths()[0])
                                .appendRow(id));
            }
            if (obstacle == null) {
                return;
            }
            transaction().await(obstacle);
        }
    }

    /** Whether this statement has inserted or changed a row. */
    public boolean hasWritten(long id) {
        return changes().lastCommand(id) > statement().command();
    }

    private TableView view(long commit, long command) {
        return new TableView(own().table().stored, commit, changes(), command);
    }

    private boolean findChangedKeys(long id, TableView seen, int row) {
        boolean rekeyed = false;
        for (KeptIndex index : indexes) {
            index.isAffected = index.isStaged
                    && !(seen.locate(id, location) && index.keys.matches(location, entryOf(index, row, id)));
            rekeyed |= index.isAffected && index.keys.index().isUnique();
        }
        return rekeyed;
    }

    private Outcome currency(long id, TableView seen) {
        long ownCommand = changes().lastCommand(id);
        if (ownCommand != 0) {
            return ownCommand > seen.command() ? Outcome.SUPERSEDED : Outcome.DONE;
        }
        requireSerializable(id);
        return isOutdated(id, seen) ? Outcome.OUTDATED : Outcome.DONE;
    }

    /**
     * Leaves the line for a row. An outdated row is locked first, unless it has been deleted: as in PostgreSQL, no one else
     * gets in before the second attempt, and the row stays locked even if it no longer qualifies.
     */
    private Outcome endTurn(Outcome outcome, long id, RowLock lock) {
        boolean readAgain = outcome == Outcome.OUTDATED && latestView().locate(id, location);
        if (readAgain) {
            changes().lock(id, lock, transaction().command());
        }
        transaction().leaveRowLine(readAgain || outcome == Outcome.DONE);
        return outcome;
    }

    private void awaitRow(long id, RowLock lock, Locks.Obstacle owner) {
        transaction().awaitRow(new SharedRow(own().table(), id), lock, owner);
    }

    private Outcome keyCurrency(long id, TableView seen) {
        if (RowIds.isPrivate(id) || !own().table().stored.endsKeyAfter(id, seen.commit())) {
            return Outcome.DONE;
        }
        requireSerializable(id);
        return Outcome.OUTDATED;
    }

    private boolean isOutdated(long id, TableView seen) {
        return !RowIds.isPrivate(id) && own().table().stored.lastCommit(id) > seen.commit();
    }

    private void requireSerializable(long id) {
        if (transaction().isRepeatable()
                && !RowIds.isPrivate(id)
                && own().table().stored.lastCommit(id) > statement().commit()) {
            throw SqlState.SERIALIZATION_FAILURE.error("could not serialize access due to concurrent update");
        }
    }

    private Locks.@Nullable Obstacle ownerOf(long id, RowLock wanted) {
        List<WriteSet> writers = own().table().writers;
        for (int i = 0; i < writers.size() && !RowIds.isPrivate(id); i++) {
            WriteSet other = writers.get(i);
            if (other.owner() != transaction() && other.changes().isInTheWay(id, wanted)) {
                return other.owner().asObstacle();
            }
        }
        return null;
    }

    private Locks.@Nullable Obstacle checkUnique(int row, long id) {
        for (KeptIndex index : indexes) {
            if (index.isAffected && index.keys.index().isUnique() && !index.keys.isExempt(staged, row)) {
                if (holderOf(index, row, id) != RowIds.NONE) {
                    throw index.unique.violation();
                }
                if (index.unique.obstacle() != null) {
                    return index.unique.obstacle();
                }
            }
        }
        return null;
    }

    private long holderOf(KeptIndex index, int row, long except) {
        BytesVector keys = index.staged;
        return index.unique.holderOf(own(), keys.data(), keys.starts()[row], keys.lengths()[row], except);
    }

    /** Readers note the entries of deleted rows in the transaction's own part of each index, which they may not create. */
    private void prepareDeadStretches() {
        for (int i = 0; i < indexes.length && changes().hasDeletedMany(); i++) {
            changes().writableIndex(indexes[i].keys.index().id());
        }
    }

    private void noteRekeyed() {
        for (KeptIndex index : indexes) {
            if (index.isAffected) {
                changes().writableIndex(index.keys.index().id()).noteRekeyed();
            }
        }
    }

    private void addEntries(int row, long id) {
        for (KeptIndex index : indexes) {
            if (index.isAffected) {
                changes().writableIndex(index.keys.index().id()).add(entryOf(index, row, id));
            }
        }
    }

    private Entry entryOf(KeptIndex index, int row, long id) {
        BytesVector keys = index.staged;
        return entry.clear()
                .append(keys.data(), keys.starts()[row], keys.lengths()[row])
                .appendRow(id);
    }

    private WriteSet own() {
        return Objects.requireNonNull(writeSet);
    }

    private Snapshot statement() {
        return Objects.requireNonNull(snapshot);
    }

    private Transaction transaction() {
        return own().owner();
    }

    private TableChanges changes() {
        return own().changes();
    }
}
