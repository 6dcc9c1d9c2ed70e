package io.skein.core.transaction;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.index.Index;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.index.SortedEntries;
import io.skein.core.storage.table.FilledGroup;
import io.skein.core.storage.table.IndexCompaction;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.storage.table.TableChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The changes of one transaction to one table. */
record WriteSet(Transaction owner, long tableId, SharedTable table, TableChanges changes) {
    /** Keeps the parts of each index few, since every new key is sought in all of them. Hands over what frees the old. */
    void mergeEntries(Consumer<Runnable> garbage) {
        for (long indexId : changes.fragmentedIndexes()) {
            Index.Merge merge = changes.writableIndex(indexId).planMergeBySize();
            if (IndexRun.canJoin(merge.parts())) {
                join(indexId, merge.parts(), garbage);
            } else {
                rewrite(indexId, merge, garbage);
            }
        }
    }

    /** Keys that ascend from one statement to the next are thus packed once, however many statements follow. */
    private void join(long indexId, List<SortedEntries> parts, Consumer<Runnable> garbage) {
        List<IndexRun> runs = new ArrayList<>();
        for (SortedEntries part : parts) {
            runs.add(
                    part instanceof IndexRun run
                            ? run
                            : rewrite(indexId, Index.Merge.keepingAll(List.of(part)), garbage));
        }
        IndexRun joined = IndexRun.join(owner.database().memory(), runs);
        synchronized (table) {
            changes.finishMerge(indexId, Index.Merge.keepingAll(runs), joined);
        }
    }

    private IndexRun rewrite(long indexId, Index.Merge merge, Consumer<Runnable> garbage) {
        IndexRun merged = IndexCompaction.merge(table.stored, merge, owner.database()::spillIfShort, entry -> true);
        synchronized (table) {
            changes.finishMerge(indexId, merge, merged);
        }
        garbage.accept(() -> merge.parts().forEach(SortedEntries::free));
        return merged;
    }

    /** Seals the group of own rows that was filled last, if it can, and hands over what frees their images. */
    void sealFilledGroup(TableDefinition definition, long after, long through, Consumer<Runnable> garbage) {
        FilledGroup filled = FilledGroup.find(table.stored, changes, after, through);
        if (filled == null) {
            return;
        }
        SealedRows rows = filled.encode(definition, owner.database()::spillIfShort);
        Runnable freeImages;
        synchronized (table) {
            freeImages = filled.replaceWith(rows);
        }
        garbage.accept(freeImages);
    }

    /** Takes lasting ids for the new rows, in the turn of their commit. */
    Commit.Write claimRows() {
        synchronized (table) {
            return new Commit.Write(tableId, table, table.stored.claimRows(changes), changes);
        }
    }
}
