package io.skein.exec.operator.index;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.Morsels;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.scan.TableScan;
import io.skein.exec.operator.sort.KeyedRows;
import io.skein.exec.operator.sort.Sorter;
import io.skein.exec.runtime.schedule.Task;
import java.util.ArrayList;
import java.util.List;

/** One worker's share of an index build's first phase: it scans morsels and sorts their keys, ties by row id. */
final class KeySorting extends Task {
    /** With this bit set, every id is encoded in {@link #ID_BYTES}, of which the last are those of an entry. */
    static final long ID_MARK = 1L << (Entry.ROW_BYTES * Byte.SIZE);

    private static final int ID_BYTES = 8;

    private final TableScan scan;
    private final Morsels morsels;
    private final Sorter sorter;
    private final int participants;
    private final LongVector ids = new LongVector();
    private boolean scanned;

    KeySorting(
            StatementContext context,
            TableScan scan,
            Morsels morsels,
            KeyedRows keyed,
            MemoryAccount memory,
            int participants) {
        super(context.job());
        this.scan = scan;
        this.morsels = morsels;
        this.sorter = new Sorter(keyed, memory, this::checkCancelled);
        this.participants = participants;
    }

    static KeyedRows rowsOf(IndexKeys keys) {
        List<SqlType> types = new ArrayList<>(keys.types());
        List<SortKey> order = new ArrayList<>(keys.order());
        order.add(SortKey.ascending(types.size()));
        types.add(BuiltinTypes.BIGINT);
        return new KeyedRows(types, order, List.of());
    }

    /** Makes the entry of one of the sorted keys. */
    static Entry entryOf(BytesVector sorted, int row, Entry entry) {
        int start = sorted.starts()[row];
        int end = start + sorted.lengths()[row];
        return entry.clear()
                .append(sorted.data(), start, end - ID_BYTES - start)
                .append(sorted.data(), end - Entry.ROW_BYTES, Entry.ROW_BYTES);
    }

    Sorter sorter() {
        return sorter;
    }

    @Override
    protected boolean step() {
        while (!shouldYield()) {
            if (sorter.work()) {
                continue;
            }
            if (scanned) {
                return true;
            }
            Batch batch = scan.next(morsels, Batch.MAX_ROWS);
            if (batch.isEnd()) {
                scanned = true;
                sorter.endInput(participants);
            } else if (batch.hasRows()) {
                sorter.offer(withMarkedIds(batch));
            }
        }
        return false;
    }

    private Batch withMarkedIds(Batch batch) {
        Vector[] columns = batch.columns().clone();
        long[] plain = ((LongVector) columns[columns.length - 1]).values();
        ids.reset(batch.size());
        long[] marked = ids.values();
        for (int row = 0; row < batch.size(); row++) {
            marked[row] = plain[row] | ID_MARK;
        }
        columns[columns.length - 1] = ids;
        return new Batch(columns).withSize(batch.size());
    }
}
