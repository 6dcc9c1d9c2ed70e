package io.skein.exec.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.buffer.RowStore;
import io.skein.exec.buffer.RowWriter;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** The right rows that one participant has collected. Each begins with the code of its key, until the table is indexed. */
final class TableShare {
    /** What indexing will need for a row: its entry twice, and up to two words of the directory. */
    private static final long INDEX_BYTES = 2 * JoinIndex.ENTRY_BYTES + 2 * Long.BYTES;

    private final RowStore store;
    private final MemoryAccount memory;
    private final RowWriter writer;
    private final long[] partitionStarts = new long[JoinIndex.PARTITIONS + 1];
    private final long[] least;
    private final long[] greatest;
    private long[] references = {};
    private long reserved;
    private Block staged = Block.EMPTY;

    TableShare(RowStore store, int width, MemoryAccount memory) {
        this.store = store;
        this.memory = memory;
        this.writer = store.writer(memory);
        this.least = new long[width];
        this.greatest = new long[width];
        Arrays.fill(least, Long.MAX_VALUE);
        Arrays.fill(greatest, Long.MIN_VALUE);
    }

    /** Adds the rows, unless memory is refused. The first batch is always taken, so that every table makes progress. */
    boolean tryAdd(Batch batch, JoinKeys keys) {
        if (!tryStore(batch)) {
            return false;
        }
        long[] codes = keys.codes(batch);
        for (int row = 0; row < batch.size(); row++) {
            store.page(references[row]).putLong(RowStore.offset(references[row]), codes[row]);
        }
        for (int column : keys.strictColumns()) {
            if (batch.column(column) instanceof LongVector values) {
                widenBounds(column, values, batch.size());
            }
        }
        return true;
    }

    /** Gives back what was held for the index, which is about to be allocated. */
    void releaseReserve() {
        memory.release(reserved);
        reserved = 0;
    }

    /** Lists the rows by radix partition, and clears their headers to mean "not matched". */
    void stage(Spread spread) {
        forEachBatch((rows, count) -> {
            for (int i = 0; i < count; i++) {
                long hash = spread.hash(store.page(rows[i]).getLong(RowStore.offset(rows[i])));
                partitionStarts[JoinIndex.partition(hash) + 1]++;
            }
        });
        for (int partition = 0; partition < JoinIndex.PARTITIONS; partition++) {
            partitionStarts[partition + 1] += partitionStarts[partition];
        }
        staged = memory.allocate(JoinIndex.blockSize(rows() * JoinIndex.ENTRY_BYTES));
        long[] next = partitionStarts.clone();
        forEachBatch((rows, count) -> {
            for (int i = 0; i < count; i++) {
                Block page = store.page(rows[i]);
                long hash = spread.hash(page.getLong(RowStore.offset(rows[i])));
                page.putLong(RowStore.offset(rows[i]), 0);
                JoinIndex.putEntry(staged, next[JoinIndex.partition(hash)]++, hash, rows[i]);
            }
        });
    }

    Block staged() {
        return staged;
    }

    /** The number of the first staged entry of a partition, or for one past the last, of all. */
    long partitionStart(int partition) {
        return partitionStarts[partition];
    }

    void dropStaged() {
        memory.free(staged);
        staged = Block.EMPTY;
    }

    long rows() {
        return writer.rows();
    }

    long bytes() {
        return writer.bytes();
    }

    long least(int column) {
        return least[column];
    }

    long greatest(int column) {
        return greatest[column];
    }

    RowWriter.Cursor cursor() {
        return writer.cursor();
    }

    /** Passes the references of all rows, some at a time. */
    void forEachBatch(ObjIntConsumer<long[]> action) {
        RowWriter.Cursor cursor = writer.cursor();
        int count = cursor.next(references, references.length);
        for (; count > 0; count = cursor.next(references, references.length)) {
            action.accept(references, count);
        }
    }

    void clear() {
        writer.clear();
        memory.clear();
        reserved = 0;
    }

    private boolean tryStore(Batch batch) {
        if (references.length < batch.size()) {
            references = new long[batch.size()];
        }
        if (rows() == 0) {
            writer.append(batch, references);
            return true;
        }
        long indexBytes = batch.size() * INDEX_BYTES;
        if (!memory.tryReserve(indexBytes)) {
            return false;
        }
        reserved += indexBytes;
        return writer.tryAppend(batch, references);
    }

    private void widenBounds(int column, LongVector keys, int count) {
        long[] values = keys.values();
        long low = least[column];
        long high = greatest[column];
        for (int row = 0; row < count; row++) {
            if (!keys.isNull(row)) {
                low = Math.min(low, values[row]);
                high = Math.max(high, values[row]);
            }
        }
        least[column] = low;
        greatest[column] = high;
    }
}
