package io.skein.exec.runtime.buffer;

import io.skein.core.error.SqlState;
import io.skein.core.host.NotInlined;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import org.agrona.collections.LongArrayList;

/** Appends rows to a {@link RowStore}, in pages that it takes from one account. It serves one thread at a time. */
public final class RowWriter {
    /** Lets a reader take a whole word that starts within a page's last value. */
    public static final int SLACK = Long.BYTES;

    private final RowStore store;
    private final RowFormat format;
    private final MemoryAccount memory;
    /** For each page, the reference at which its next row would start. */
    private final LongArrayList ends = new LongArrayList();

    private int[] lengths = {};
    private long room;
    private long bytes;
    private long rows;

    RowWriter(RowStore store, RowFormat format, MemoryAccount memory) {
        this.store = store;
        this.format = format;
        this.memory = memory;
    }

    /** Stores the batch's first columns and writes a reference for each row; or, if refused memory, stores nothing. */
    public boolean tryAppend(Batch batch, long[] references) {
        return append(batch, references, false);
    }

    /** As {@link #tryAppend}, whatever the account's cap. */
    public void append(Batch batch, long[] references) {
        append(batch, references, true);
    }

    public long rows() {
        return rows;
    }

    /** The size of its pages. */
    public long bytes() {
        return bytes;
    }

    /** Frees its rows. It may then be used again. */
    public void clear() {
        ends.forEachOrderedLong(end -> memory.free(store.removePage(end)));
        ends.clear();
        room = 0;
        bytes = 0;
        rows = 0;
    }

    private boolean append(Batch batch, long[] references, boolean required) {
        int count = batch.size();
        if (lengths.length < count) {
            lengths = new int[Math.max(count, 2 * lengths.length)];
        }
        long total = format.measure(batch, lengths);
        int fitting = count;
        long beyond = 0;
        while (total - beyond > room) {
            beyond += lengths[--fitting];
        }
        if (beyond > Integer.MAX_VALUE) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("rows of %d bytes exceed the limit of 2 GB", beyond);
        }
        Block page = null;
        if (fitting < count) {
            page = memory.tryAllocate(PageSizes.next(bytes, beyond + SLACK, memory));
            if (page == null && required) {
                page = memory.allocate(beyond + SLACK);
            }
            if (page == null) {
                return false;
            }
        }
        int inFormerPage = fitting;
        NotInlined.run(() -> write(batch, 0, inFormerPage, references));
        if (page != null) {
            ends.addLong(store.addPage(page));
            room = page.size() - SLACK;
            bytes += page.size();
            NotInlined.run(() -> write(batch, inFormerPage, count, references));
        }
        rows += count;
        return true;
    }

    private void write(Batch batch, int from, int to, long[] references) {
        if (from == to) {
            return;
        }
        long start = ends.getLong(ends.size() - 1);
        long end = start;
        for (int row = from; row < to; row++) {
            references[row] = end;
            end += lengths[row];
        }
        format.write(batch, from, to, store.page(start), references);
        ends.setLong(ends.size() - 1, end);
        room -= end - start;
    }
}
