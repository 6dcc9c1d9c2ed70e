package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.RowStore;
import io.skein.exec.runtime.buffer.RowWriter;
import java.util.ArrayList;
import java.util.List;

/** Merges some runs into one in a file, in steps. */
final class RunWriter implements AutoCloseable {
    private final KeyedRows keyed;
    private final TemporaryFile file;
    private final MemoryAccount memory;
    private final RunMerge merge;
    private final Block buffer;
    private final long[] references = new long[Batch.MAX_ROWS];
    private final List<FileRun.Frame> frames = new ArrayList<>();
    private KeyBoundary firstKey = KeyBoundary.FIRST;
    private int bufferedBytes;
    private int bufferedRows;

    RunWriter(
            KeyedRows keyed, List<? extends SortedRun> runs, TemporaryFile file, MemoryAccount memory, int frameBytes) {
        this.keyed = keyed;
        this.file = file;
        this.memory = memory;
        this.merge = new RunMerge(keyed, runs, memory, references.length);
        this.buffer = memory.allocate(frameBytes);
    }

    /** Writes some rows; false if there were none left. */
    boolean step() {
        int count = merge.next(references, references.length);
        RowStore store = keyed.store();
        // Reading all lengths first has the cache misses of many rows under way at once.
        store.fitting(references, count);
        for (int i = 0; i < count; i++) {
            write(store, references[i]);
        }
        return count > 0;
    }

    FileRun finish() {
        flush();
        return new FileRun(keyed, file, frames, merge.longestKey());
    }

    @Override
    public void close() {
        merge.close();
        memory.free(buffer);
    }

    private void write(RowStore store, long row) {
        int length = store.length(row);
        // A cursor's buffer has slack beyond the frame, and should be no larger than this one.
        long room = buffer.size() - RowWriter.SLACK;
        if (length > room - bufferedBytes) {
            flush();
        }
        if (bufferedRows == 0) {
            firstKey = keyed.splitterAt(row);
        }
        if (length > room) {
            long position = file.append(store.page(row), RowStore.offset(row), length);
            frames.add(new FileRun.Frame(position, length, 1, firstKey));
        } else {
            store.page(row).copyTo(RowStore.offset(row), buffer, bufferedBytes, length);
            bufferedBytes += length;
            bufferedRows++;
        }
    }

    private void flush() {
        if (bufferedRows > 0) {
            frames.add(new FileRun.Frame(file.append(buffer, 0, bufferedBytes), bufferedBytes, bufferedRows, firstKey));
            bufferedBytes = 0;
            bufferedRows = 0;
        }
    }
}
