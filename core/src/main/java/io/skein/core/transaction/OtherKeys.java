package io.skein.core.transaction;

import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.index.IndexRun;

/**
 * Tells where the keys of a new run lie in a gap between all other entries of their index, committed or not. Those need no
 * search each, and new keys mostly do come in such stretches. It is used within one turn at the table's latch.
 */
final class OtherKeys {
    /** After a gap with fewer new keys than this, looking for the next gap costs more than it is likely to save. */
    private static final int WORTHWHILE_GAP = 4;

    private static final int LONG_GAP = 32;

    private final SharedTable table;
    private final long indexId;
    private final IndexRun run;
    private final EntryRange range = new EntryRange();
    private final EntryCursor cursor = new EntryCursor();

    /** The key that ends the gap, if one does. */
    private final Entry next = new Entry();

    private boolean hasNext;
    private int keysInGap;

    OtherKeys(SharedTable table, long indexId, IndexRun run) {
        this.table = table;
        this.indexId = indexId;
        this.run = run;
    }

    /** Begins a turn at an entry of the run. Returns whether any other key is as great as its. */
    boolean seek(Entry entry) {
        range.low().clear().append(entry.bytes(), 0, entry.keyLength());
        cursor.start(range, false).include(table.stored.index(indexId));
        for (WriteSet writer : table.writers) {
            cursor.includeExcept(writer.changes().index(indexId), run);
        }
        hasNext = cursor.next();
        if (hasNext) {
            next.clear().append(cursor.entry().bytes(), 0, cursor.entry().keyLength());
        }
        keysInGap = 0;
        return hasNext;
    }

    /** Whether another entry may have the key of the run's next entry. */
    boolean mayHave(Entry entry) {
        if (!isInGap(entry) && keysInGap >= WORTHWHILE_GAP) {
            seek(entry);
        }
        boolean inGap = isInGap(entry);
        keysInGap += inGap ? 1 : 0;
        return !inGap;
    }

    /** Whether the run's next entry is in a gap that ends, and that is better leapt than walked. */
    boolean isLongGapAt(Entry entry) {
        return hasNext && keysInGap >= LONG_GAP && isInGap(entry);
    }

    void copyEndOfGap(Entry key) {
        key.clear().append(next.bytes(), 0, next.length());
    }

    private boolean isInGap(Entry entry) {
        return !hasNext || entry.compareToPrefix(next) < 0;
    }
}
