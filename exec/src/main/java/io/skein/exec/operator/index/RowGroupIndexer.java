package io.skein.exec.operator.index;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.index.SegmentWriter;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.transaction.Store;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.sort.KeyedRows;
import io.skein.exec.operator.sort.SortedReader;
import io.skein.exec.operator.sort.Sorter;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the run of one index for row groups that belong to no transaction yet, in small steps on one thread at a time. The
 * entries number the rows as if the groups were a transaction's first. Keys that ascend, as serial ones do, need no sort.
 */
public final class RowGroupIndexer implements AutoCloseable {
    private final IndexKeys keys;
    private final List<SealedRows> groups;
    private final SegmentWriter segments;
    private final MemoryAccount storage;
    private final Supplier<Sorter> sorters;

    /** The key's columns, and then the marked row ids. */
    private final Batch rows;

    private Entry entry = new Entry();
    private Entry previous = new Entry();
    private int group;
    private int offset;
    private @Nullable Sorter sorter;
    private boolean scanned;
    private @Nullable SortedReader sorted;

    public RowGroupIndexer(
            Store database, IndexKeys keys, List<SealedRows> groups, MemoryAccount memory, Runnable checkCancelled) {
        KeyedRows keyed = KeySorting.rowsOf(keys);
        this.keys = keys;
        this.groups = groups;
        this.storage = database.memory();
        this.segments = new SegmentWriter(storage, database::spillIfShort);
        this.sorters = () -> new Sorter(keyed, memory, checkCancelled);
        this.rows = Batch.of(Stream.concat(keys.types().stream(), Stream.of(BuiltinTypes.BIGINT))
                .toList());
    }

    /** How many rows of a group make a batch. */
    public static int rowsPerBatch(SealedRows rows) {
        return (int) Math.min(Batch.MAX_ROWS, 1 + BytesVector.BATCH_BYTES / rows.bytesPerRow());
    }

    /** Does about a batch of the work. Hands over the run when it is whole. */
    public @Nullable IndexRun step() {
        boolean whole = sorter == null ? copySome() : sortSome(sorter);
        return whole ? new IndexRun(storage, segments.finish()) : null;
    }

    @Override
    public void close() {
        segments.abandon();
        if (sorter != null) {
            sorter.close();
        }
    }

    private boolean copySome() {
        long firstRow = nextRow();
        if (!readBatch()) {
            return true;
        }
        BytesVector encoded = keys.ofValues(rows.columns(), rows.width() - 1, rows.size());
        for (int row = 0; row < rows.size(); row++) {
            entry.clear()
                    .append(encoded.data(), encoded.starts()[row], encoded.lengths()[row])
                    .appendRow(firstRow + row);
            if (entry.compareToPrefix(previous) < 0) {
                startOverWithSorter();
                break;
            }
            segments.add(entry);
            Entry spare = previous;
            previous = entry;
            entry = spare;
        }
        return false;
    }

    private void startOverWithSorter() {
        segments.abandon();
        group = 0;
        offset = 0;
        sorter = sorters.get();
    }

    private boolean sortSome(Sorter keySorter) {
        if (sorted != null) {
            Batch batch = sorted.nextStored();
            for (int row = 0; row < batch.size(); row++) {
                segments.add(KeySorting.entryOf((BytesVector) batch.column(0), row, entry));
            }
            return batch.isEnd();
        }
        if (keySorter.work()) {
            return false;
        }
        if (scanned) {
            sorted = keySorter.reader(Batch.MAX_ROWS);
        } else {
            offerBatch(keySorter);
        }
        return false;
    }

    private void offerBatch(Sorter keySorter) {
        long firstRow = nextRow();
        scanned = !readBatch();
        if (scanned) {
            keySorter.endInput(1);
            return;
        }
        LongVector ids = (LongVector) rows.column(rows.width() - 1);
        ids.reset(rows.size());
        for (int row = 0; row < rows.size(); row++) {
            ids.values()[row] = (firstRow + row) | KeySorting.ID_MARK;
        }
        keySorter.offer(rows);
    }

    private long nextRow() {
        return IndexRun.FIRST_PRIVATE_ROW + (long) group * RowIds.GROUP_ROWS + offset;
    }

    private boolean readBatch() {
        if (group == groups.size()) {
            return false;
        }
        SealedRows source = groups.get(group);
        int count = Math.min(rowsPerBatch(source), source.rows() - offset);
        for (int key = 0; key < keys.columns().size(); key++) {
            source.read(keys.columns().get(key), offset, count, rows.column(key));
        }
        rows.withSize(count);
        offset += count;
        if (offset == source.rows()) {
            group++;
            offset = 0;
        }
        return true;
    }
}
