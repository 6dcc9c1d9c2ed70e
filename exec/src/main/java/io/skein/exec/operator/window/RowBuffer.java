package io.skein.exec.operator.window;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.runtime.buffer.BatchCodec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The rows between two moving ends, with random access. A page is one batch. The pages in use and the last few used are
 * vectors on the heap; the others are off-heap while the account allows, and in a temporary file after that.
 */
final class RowBuffer implements AutoCloseable {
    private static final int IDLE_PAGES = 4;

    private final List<SqlType> types;
    private final MemoryAccount memory;

    private final TreeMap<Long, Page> pages = new TreeMap<>();
    private final Deque<Page> idle = new ArrayDeque<>();
    private final Deque<Batch> spare = new ArrayDeque<>();
    private @Nullable TemporaryFile file;
    private long end;

    private static final class Page {
        final long first;
        final int size;

        @Nullable
        Batch rows;

        @Nullable
        Block frame;

        long filePosition = -1;
        long frameBytes;
        int cursors;
        boolean dropped;

        Page(long first, int size) {
            this.first = first;
            this.size = size;
        }
    }

    RowBuffer(List<SqlType> types, MemoryAccount memory) {
        this.types = types;
        this.memory = memory;
    }

    /** The number of the next row to be appended. */
    long end() {
        return end;
    }

    long diskBytes() {
        return file == null ? 0 : file.size();
    }

    void append(Batch batch) {
        Page page = new Page(end, batch.size());
        page.rows = emptyBatch();
        page.rows.append(batch, 0, batch.size());
        pages.put(end, page);
        end += batch.size();
        rest(page);
    }

    /** Frees the pages that hold only earlier rows. */
    void dropBefore(long row) {
        while (!pages.isEmpty() && pages.firstKey() + pages.firstEntry().getValue().size <= row) {
            Page page = pages.pollFirstEntry().getValue();
            page.dropped = true;
            if (page.frame != null) {
                memory.free(page.frame);
            }
            if (idle.remove(page)) {
                recycle(page);
            }
        }
    }

    Cursor cursor() {
        return new Cursor();
    }

    /** Deletes the file. The memory goes with its account. */
    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }

    private void rest(Page page) {
        if (page.dropped) {
            recycle(page);
            return;
        }
        idle.addLast(page);
        if (idle.size() > IDLE_PAGES) {
            Page oldest = idle.removeFirst();
            if (oldest.frameBytes == 0) {
                store(oldest, Objects.requireNonNull(oldest.rows));
            }
            recycle(oldest);
        }
    }

    private void store(Page page, Batch rows) {
        page.frameBytes = BatchCodec.SELF_CONTAINED.size(rows, 0, page.size);
        page.frame = memory.tryAllocate(page.frameBytes);
        Block frame = page.frame == null ? memory.allocate(page.frameBytes) : page.frame;
        BatchCodec.SELF_CONTAINED.write(rows, 0, page.size, frame.buffer(), 0);
        if (page.frame == null) {
            file = file == null ? memory.newFile() : file;
            page.filePosition = file.append(frame, 0, page.frameBytes);
            memory.free(frame);
        }
    }

    private Batch load(Page page) {
        Batch rows = emptyBatch();
        if (page.frame == null) {
            Block frame = memory.allocate(page.frameBytes);
            Objects.requireNonNull(file).read(page.filePosition, frame, 0, page.frameBytes);
            BatchCodec.SELF_CONTAINED.read(frame.buffer(), 0, rows);
            memory.free(frame);
        } else {
            BatchCodec.SELF_CONTAINED.read(page.frame.buffer(), 0, rows);
        }
        return rows;
    }

    private void recycle(Page page) {
        spare.push(Objects.requireNonNull(page.rows));
        page.rows = null;
    }

    private Batch emptyBatch() {
        Batch batch = spare.isEmpty() ? Batch.of(types) : spare.pop();
        batch.reset(0);
        return batch;
    }

    /** Holds one page at a time on the heap. */
    final class Cursor {
        private @Nullable Page page;
        private Batch rows = Batch.END;
        private long first;

        private Cursor() {}

        /** Moves to the page of a row that has not been dropped, and returns the row's index in {@link #rows}. */
        int seek(long row) {
            if (row < first || row >= first + rows.size()) {
                moveTo(Objects.requireNonNull(pages.floorEntry(row), "the row was dropped")
                        .getValue());
            }
            return (int) (row - first);
        }

        Batch rows() {
            return rows;
        }

        /** A value of a column of the layout {@code LONG}. */
        long longAt(int column, long row) {
            int index = seek(row);
            return ((LongVector) rows.column(column)).values()[index];
        }

        private void moveTo(Page next) {
            if (next.cursors++ == 0) {
                idle.remove(next);
            }
            if (page != null && --page.cursors == 0) {
                rest(page);
            }
            if (next.rows == null) {
                next.rows = load(next);
            }
            page = next;
            rows = next.rows;
            first = next.first;
        }
    }
}
