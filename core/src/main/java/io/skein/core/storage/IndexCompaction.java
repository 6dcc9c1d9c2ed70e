package io.skein.core.storage;

import io.skein.core.index.Entry;
import io.skein.core.index.EntryCursor;
import io.skein.core.index.EntryRange;
import io.skein.core.index.Index;
import io.skein.core.index.Run;
import io.skein.core.index.SegmentWriter;

/** Merges parts of an index into one run, without the entries that no snapshot needs. */
public final class IndexCompaction {
    private IndexCompaction() {}

    /**
     * Does a merge that was planned no later than the horizon. An entry that is stale at the horizon can go: if its row
     * gets the key again later, that adds a new entry.
     *
     * @param horizon no snapshot is older than this commit
     */
    public static Run merge(StoredTable table, IndexKeys keys, Index.Merge merge, long horizon) {
        TableView oldest = new TableView(table, horizon, null, 0);
        boolean rekeyed = oldest.isRekeyed(keys.index().id());
        RowLocation location = new RowLocation();
        EntryCursor cursor = new EntryCursor().start(new EntryRange(), false);
        merge.parts().forEach(cursor::include);
        SegmentWriter writer = new SegmentWriter(table.memory());
        try {
            while (cursor.next()) {
                Entry entry = cursor.entry();
                if (merge.stale() == 0
                        || (oldest.locate(entry.row(), location) && (!rekeyed || keys.matches(location, entry)))) {
                    writer.add(entry);
                }
            }
            return new Run(table.memory(), writer.finish());
        } finally {
            writer.abandon();
        }
    }
}
