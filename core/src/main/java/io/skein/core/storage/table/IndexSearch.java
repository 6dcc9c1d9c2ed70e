package io.skein.core.storage.table;

import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;

/** Finds the rows of a view that have a key, one after another. It is reusable, and serves one thread at a time. */
public final class IndexSearch {
    private final IndexKeys keys;
    private final boolean wholeKeys;
    private final EntryRange range = new EntryRange();
    private final EntryCursor cursor = new EntryCursor();
    private final ViewCursor visible = new ViewCursor();
    private final RowLocation location = new RowLocation();

    /** Searches by so many of the first columns of the key. */
    public IndexSearch(IndexKeys keys, int columnCount) {
        this.keys = keys;
        this.wholeKeys = columnCount == keys.columns().size();
    }

    /** The first row whose key starts with these bytes, or {@link RowIds#NONE}. */
    public long first(TableView view, byte[] key, int start, int length) {
        visible.start(view, keys.index().id(), range.startingWith(key, start, length, wholeKeys), false);
        return next(view);
    }

    /** The next row of the search that {@link #first} began on this view, or {@link RowIds#NONE}. */
    public long next(TableView view) {
        while (visible.next(keys)) {
            Entry entry = visible.entry();
            if (view.sees(entry, keys.index().id(), keys, location)) {
                return entry.row();
            }
        }
        return RowIds.NONE;
    }

    /** Where the row that was found last is. */
    public RowLocation location() {
        return location;
    }

    /** Whether a transaction has given the key to a row, and has not undone that. */
    public boolean isClaimed(TableChanges changes, byte[] key, int start, int length) {
        cursor.start(range.startingWith(key, start, length, wholeKeys), false)
                .include(changes.index(keys.index().id()));
        while (cursor.next()) {
            if (changes.lastCommand(cursor.entry().row()) != 0) {
                return true;
            }
        }
        return false;
    }
}
