package io.skein.core.transaction;

import io.skein.core.index.Index;
import io.skein.core.index.Run;
import io.skein.core.index.SortedEntries;
import io.skein.core.storage.IndexCompaction;
import io.skein.core.storage.TableChanges;
import java.util.function.Consumer;

/** The changes of one transaction to one table. */
record WriteSet(Transaction owner, long tableId, SharedTable table, TableChanges changes) {
    /** Keeps the parts of each index few, since every new key is sought in all of them. Hands over what frees the old. */
    void mergeEntries(Consumer<Runnable> garbage) {
        for (long indexId : changes.fragmentedIndexes()) {
            Index.Merge merge = changes.writableIndex(indexId).planMergeBySize();
            Run merged = IndexCompaction.merge(table.stored, merge, owner.database()::spillIfShort, entry -> true);
            synchronized (table) {
                changes.finishMerge(indexId, merge, merged);
            }
            garbage.accept(() -> merge.parts().forEach(SortedEntries::free));
        }
    }

    /** Takes lasting ids for the new rows, in the turn of their commit. */
    Commit.Write claimRows() {
        synchronized (table) {
            return new Commit.Write(tableId, table, table.stored.claimRows(changes), changes);
        }
    }
}
