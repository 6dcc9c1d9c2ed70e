package io.skein.exec.runtime.buffer;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Whole rows off-heap, each named by a positive {@code long} reference that holds until its writer is cleared.
 *
 * <p>Each thread appends through a {@link RowWriter} of its own. Any thread may read rows whose references have reached
 * it safely.
 */
public final class RowStore {
    /** Names no row. Gathering it gives NULL in every column. */
    public static final long NULL_ROW = 0;

    private final RowFormat format;
    private final Deque<Integer> freeNumbers = new ArrayDeque<>();
    private volatile Block[] pages = {Block.EMPTY};
    private int pageCount = 1;

    public RowStore(List<SqlType> types) {
        this.format = new RowFormat(types);
    }

    /** Where in its {@link #page} a row starts. */
    public static long offset(long reference) {
        return reference & 0xFFFF_FFFFL;
    }

    static int pageNumber(long reference) {
        return (int) (reference >>> Integer.SIZE);
    }

    public RowWriter writer(MemoryAccount memory) {
        return new RowWriter(this, format, memory);
    }

    public Block page(long reference) {
        return pages[pageNumber(reference)];
    }

    /** The bytes of a row, all of which {@link Block#copyTo} may move elsewhere. */
    public int length(long reference) {
        return format.length(page(reference), offset(reference));
    }

    /** If the first column has the layout {@code BYTES}: how far from the start of any row its value lies. */
    public int firstValueOffset() {
        return format.fixedBytes();
    }

    /** If the first column has the layout {@code BYTES}: the length of its value. */
    public int firstValueLength(Block page, long offset) {
        return format.firstLength(page, offset);
    }

    /** How many of the rows, at least one, make a batch of no more than {@link BytesVector#BATCH_BYTES}. */
    public int fitting(long[] references, int count) {
        if (format.isFixed()) {
            return count;
        }
        Block[] table = pages;
        long bytes = 0;
        for (int row = 0; row < count; row++) {
            long reference = references[row];
            bytes += reference == NULL_ROW ? 0 : format.length(table[pageNumber(reference)], offset(reference));
            if (bytes > BytesVector.BATCH_BYTES) {
                return Math.max(row, 1);
            }
        }
        return count;
    }

    /** Resets a batch to copies of the rows, and returns it. */
    public Batch gather(long[] references, int count, Batch batch) {
        for (int column = 0; column < batch.width(); column++) {
            gather(column, references, count, batch.column(column));
        }
        return batch.withSize(count);
    }

    /** Resets a vector to copies of one column of the rows. */
    public void gather(int column, long[] references, int count, Vector values) {
        format.read(column, pages, references, count, values);
    }

    /** Makes a block a page, and returns the reference of its first byte, to which an offset may be added. */
    public synchronized long addPage(Block page) {
        int number = freeNumbers.isEmpty() ? pageCount++ : freeNumbers.pop();
        Block[] table = number < pages.length ? pages : Arrays.copyOf(pages, 2 * number);
        table[number] = page;
        pages = table;
        return (long) number << Integer.SIZE;
    }

    /** Forgets the page of a reference, and returns it to be freed. */
    public synchronized Block removePage(long reference) {
        Block page = page(reference);
        pages[pageNumber(reference)] = Block.EMPTY;
        freeNumbers.push(pageNumber(reference));
        return page;
    }
}
