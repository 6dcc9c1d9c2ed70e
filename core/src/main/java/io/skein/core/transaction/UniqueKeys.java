package io.skein.core.transaction;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryCursor;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.IndexSearch;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableChanges;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.vector.BytesVector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out who has a key of one index: a row, or a transaction that must be waited for. */
final class UniqueKeys {
    private final IndexKeys keys;
    private final IndexSearch search;
    private Locks.@Nullable Obstacle obstacle;

    UniqueKeys(IndexKeys keys) {
        this.keys = keys;
        this.search = new IndexSearch(keys, keys.columns().size());
    }

    /**
     * The row that has the key for good, other than the given one, or else {@link RowIds#NONE}; in which case there may be
     * an {@link #obstacle}. The caller holds the table's latch.
     */
    long holderOf(WriteSet own, byte[] key, int start, int length, long except) {
        List<WriteSet> writers = own.table().writers;
        obstacle = null;
        TableView latest = own.owner().latestView(own.table());
        long row = search.first(latest, key, start, length);
        if (row != RowIds.NONE && row == except) {
            row = search.next(latest);
        }
        for (int i = 0; i < writers.size(); i++) {
            WriteSet other = writers.get(i);
            if (other.owner() != own.owner() && isInDoubt(other.changes(), row, key, start, length)) {
                obstacle = other.owner().asObstacle();
                return RowIds.NONE;
            }
        }
        return row;
    }

    /**
     * Whether some keys ascend, and no entry lies from the first to the last, committed or not. None of them then needs a
     * search of its own. The caller holds the table's latch.
     */
    boolean areVacant(SharedTable table, BytesVector staged, int from, int to) {
        byte[] data = staged.data();
        int[] starts = staged.starts();
        int[] lengths = staged.lengths();
        for (int row = from + 1; row < to; row++) {
            if (KeyBytes.compare(staged, row - 1, staged, row) >= 0) {
                return false;
            }
        }
        EntryRange range = new EntryRange();
        range.low().append(data, starts[from], lengths[from]);
        range.high().append(data, starts[to - 1], lengths[to - 1]);
        long indexId = keys.index().id();
        EntryCursor cursor = new EntryCursor().start(range, false).include(table.stored.index(indexId));
        for (WriteSet writer : table.writers) {
            cursor.include(writer.changes().index(indexId));
        }
        return !cursor.next();
    }

    /** The transaction on whose outcome the last answer depends. */
    Locks.@Nullable Obstacle obstacle() {
        return obstacle;
    }

    /** The error for taking the key of the row that was found last. */
    SqlError violation() {
        return violation(keys, keys.valuesAt(search.location()).row(0));
    }

    /** Checks that no other row has the key of an own row's entry, as far as that is known. The caller holds the latch. */
    Locks.@Nullable Obstacle check(WriteSet own, Entry entry) {
        long holder = holderOf(own, entry.bytes(), 0, entry.keyLength(), entry.row());
        if (holder == RowIds.NONE && obstacle == null) {
            return null;
        }
        own.owner().latestView(own.table()).locate(entry.row(), search.location());
        if (keys.isExempt(keys.valuesAt(search.location()).row(0))) {
            return null;
        }
        if (holder != RowIds.NONE) {
            throw violation();
        }
        return obstacle;
    }

    static SqlError violation(IndexKeys keys, List<@Nullable Object> values) {
        return SqlState.UNIQUE_VIOLATION
                .error(
                        "duplicate key value violates unique constraint \"%s\"",
                        keys.index().name().name())
                .with(keys.violation("Key " + keys.describe(values) + " already exists."));
    }

    private boolean isInDoubt(TableChanges other, long row, byte[] key, int start, int length) {
        return row == RowIds.NONE
                ? search.isClaimed(other, key, start, length)
                : !RowIds.isPrivate(row) && other.lastCommand(row) != 0;
    }
}
