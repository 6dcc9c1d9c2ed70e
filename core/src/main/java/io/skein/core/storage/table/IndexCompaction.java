package io.skein.core.storage.table;

import io.skein.core.memory.Block;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.index.Index;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.index.SegmentWriter;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Merges parts of an index into one run, without the entries that no snapshot needs. */
public final class IndexCompaction {
    private IndexCompaction() {}

    /**
     * Does a merge that was planned no later than the horizon. An entry that is stale at the horizon can go: if its row
     * gets the key again later, that adds a new entry.
     *
     * @param horizon no snapshot is older than this commit
     */
    public static IndexRun merge(
            StoredTable table, IndexKeys keys, Index.Merge merge, long horizon, Consumer<Stream<Block>> spill) {
        TableView oldest = new TableView(table, horizon, null, 0);
        boolean rekeyed = oldest.isRekeyed(keys.index().id());
        RowLocation location = new RowLocation();
        return merge(
                table,
                merge,
                spill,
                entry -> merge.stale() == 0
                        || (oldest.locate(entry.row(), location) && (!rekeyed || keys.matches(location, entry))));
    }

    /** Does a merge, with the entries that pass a test. */
    public static IndexRun merge(
            StoredTable table, Index.Merge merge, Consumer<Stream<Block>> spill, Predicate<Entry> needed) {
        EntryCursor cursor = new EntryCursor().start(new EntryRange(), false);
        merge.parts().forEach(cursor::include);
        SegmentWriter writer = new SegmentWriter(table.memory(), spill);
        try {
            while (cursor.next()) {
                if (needed.test(cursor.entry())) {
                    writer.add(cursor.entry());
                }
            }
            return new IndexRun(table.memory(), writer.finish());
        } finally {
            writer.abandon();
        }
    }
}
