package io.skein.core.storage.table;

import io.skein.core.storage.index.DeadStretches;
import io.skein.core.storage.index.DeadStretches.Stretch;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.index.Index;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a range of an index for one view, and jumps over the {@link DeadStretches} at its start. It may still yield entries
 * of rows that the view does not see. It is reusable, and serves one thread at a time.
 */
public final class ViewCursor {
    /** A reader who has found so many rows is no mere look-up, and should not pay for finding each row twice. */
    private static final int CHECKED_ROWS = 8;

    private final EntryCursor cursor = new EntryCursor();
    private final RowLocation location = new RowLocation();
    private final Passage committed = new Passage();
    private final Passage own = new Passage();
    private @Nullable TableView view;
    private @Nullable Index sharedIndex;
    private @Nullable Index ownIndex;
    private long indexId;
    private boolean backward;
    private int rowsToCheck;

    /** Consecutive entries that the cursor has passed, none of which has a visible row. */
    private final class Passage {
        private final Entry first = new Entry();
        private final Entry last = new Entry();
        private int entries;

        void add(Entry entry) {
            (entries++ == 0 ? first : last).clear().append(entry.bytes(), 0, entry.length());
        }

        /** Ends it, and returns whether it is worth remembering. */
        boolean end() {
            boolean isLong = entries >= DeadStretches.LEAST_ENTRIES;
            entries = 0;
            return isLong;
        }

        Stretch toStretch(long commit, long command) {
            return new Stretch((backward ? last : first).copy(), (backward ? first : last).copy(), commit, command);
        }
    }

    /** Starts anew. The range must not change while it is read. */
    public void start(TableView table, long index, EntryRange range, boolean descending) {
        TableChanges changes = table.changes();
        Index shared = table.table().index(index);
        Index added = changes == null ? null : changes.index(index);
        cursor.start(range, descending).include(shared).include(added);

        boolean stale = (shared != null && shared.hasStaleEntries())
                || (added != null
                        && (added.hasStaleEntries()
                                || Objects.requireNonNull(changes).hasDeletedMany()));
        rowsToCheck = stale ? CHECKED_ROWS : 0;
        if (stale) {
            view = table;
            sharedIndex = shared;
            ownIndex = added;
            indexId = index;
            backward = descending;
            committed.end();
            own.end();
        }
    }

    /** Leaves nothing to read. */
    public void stop() {
        cursor.stop();
        rowsToCheck = 0;
    }

    /** Moves to the next entry, if there is one. The keys are those of the index. */
    public boolean next(IndexKeys keys) {
        return rowsToCheck == 0 ? cursor.next() : nextVisible(keys, Objects.requireNonNull(view));
    }

    /** Valid until the next call of {@link #next}. */
    public Entry entry() {
        return cursor.entry();
    }

    private boolean nextVisible(IndexKeys keys, TableView table) {
        boolean found = cursor.next();
        while (found && !table.sees(cursor.entry(), indexId, keys, location)) {
            pass(cursor.entry(), table);
            found = cursor.next();
        }
        rowsToCheck--;
        endCommitted(table);
        endOwn(table);
        return found;
    }

    private void pass(Entry entry, TableView table) {
        TableChanges changes = table.changes();
        own.add(entry);
        // What this transaction has deleted is not gone for others.
        if (changes != null && (RowIds.isPrivate(entry.row()) || changes.lastCommand(entry.row()) != 0)) {
            endCommitted(table);
        } else {
            committed.add(entry);
        }

        Stretch stretch = ownIndex == null ? null : ownIndex.dead().around(entry);
        if (stretch != null
                && stretch.holdsFor(table.commit(), table.command())
                && knowsEntriesAsOf(stretch.commit())) {
            endCommitted(table);
            cursor.skipTo(backward ? stretch.after() : stretch.before(), null);
            return;
        }
        stretch = sharedIndex == null ? null : sharedIndex.dead().around(entry);
        if (stretch != null && stretch.holdsFor(table.commit(), 0)) {
            cursor.skipTo(backward ? stretch.after() : stretch.before(), sharedIndex);
        }
    }

    private void endCommitted(TableView table) {
        if (committed.end() && sharedIndex != null) {
            sharedIndex.dead().remember(committed.toStretch(table.commit(), 0), () -> knowsEntriesAsOf(table.commit()));
        }
    }

    private void endOwn(TableView table) {
        TableChanges changes = table.changes();
        if (own.end() && ownIndex != null && changes != null) {
            ownIndex.dead()
                    .remember(
                            own.toStretch(table.commit(), changes.lastWrite()),
                            () -> changes.lastWrite() <= table.command());
        }
    }

    /** An entry of a later commit looks dead to a reader of this one, and its writer splits no other transaction's stretch. */
    private boolean knowsEntriesAsOf(long commit) {
        return sharedIndex == null || sharedIndex.lastAddingCommit() <= commit;
    }
}
