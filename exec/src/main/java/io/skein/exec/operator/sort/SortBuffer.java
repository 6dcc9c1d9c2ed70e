package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.runtime.buffer.RowWriter;
import java.util.ArrayList;
import java.util.List;

/** The rows that a sorter has in memory, and the runs that it makes of them. */
final class SortBuffer {
    /** Bounds the scratch memory, and the longest step of a sort. */
    private static final int MAX_RUN_ROWS = 1 << 22;

    private final KeyedRows keyed;
    private final MemoryAccount memory;
    private final KeyEncoder encoder;
    private final Vector[] storedColumns;
    private final Batch stored;
    private final RowWriter writer;
    private final RadixSort sort;
    private final List<MemoryRun> runs = new ArrayList<>();
    private long[] references = {};
    private Block entries = Block.EMPTY;
    private Block scratch = Block.EMPTY;
    private int count;
    private int longestKey;
    private int begunRuns;

    SortBuffer(KeyedRows keyed, MemoryAccount memory) {
        this.keyed = keyed;
        this.memory = memory;
        this.encoder = keyed.newEncoder();
        this.storedColumns = new Vector[keyed.storedTypes().size()];
        this.stored = new Batch(storedColumns);
        this.writer = keyed.store().writer(memory);
        this.sort = new RadixSort(keyed);
    }

    /** Takes all the rows or, if they are not required and memory is refused, none. */
    boolean add(Batch batch, boolean required) {
        int size = batch.size();
        if (!makeRoom(size, required)) {
            return false;
        }
        BytesVector keys = encoder.encode(batch);
        storedColumns[0] = keys;
        for (int column = 1; column < storedColumns.length; column++) {
            storedColumns[column] = batch.column(keyed.payload().get(column - 1));
        }
        if (references.length < size) {
            references = new long[Math.max(size, 2 * references.length)];
        }
        stored.withSize(size);
        if (required) {
            writer.append(stored, references);
        } else if (!writer.tryAppend(stored, references)) {
            return false;
        }
        addEntries(keys, size);
        return true;
    }

    /** Ends the run that is being filled. {@link #step} then sorts it. */
    void seal() {
        if (count > 0) {
            runs.add(new MemoryRun(keyed, entries, count, longestKey));
            entries = Block.EMPTY;
            count = 0;
            longestKey = 0;
        }
    }

    /** Sorts some of the sealed rows; false if all are sorted. */
    boolean step() {
        if (sort.step()) {
            return true;
        }
        if (begunRuns == runs.size()) {
            return false;
        }
        MemoryRun run = runs.get(begunRuns++);
        sort.begin(run.entries(), run.count(), scratch, run.longestKey());
        return true;
    }

    List<MemoryRun> runs() {
        return runs;
    }

    long rows() {
        return writer.rows();
    }

    long bytes() {
        long bytes = writer.bytes() + entries.size() + scratch.size();
        for (MemoryRun run : runs) {
            bytes += run.entries().size();
        }
        return bytes;
    }

    void freeScratch() {
        memory.free(scratch);
        scratch = Block.EMPTY;
    }

    void clear() {
        seal();
        memory.free(entries);
        entries = Block.EMPTY;
        sort.abandon();
        runs.forEach(run -> memory.free(run.entries()));
        runs.clear();
        begunRuns = 0;
        freeScratch();
        writer.clear();
    }

    private void addEntries(BytesVector keys, int size) {
        Block target = entries;
        int[] lengths = keys.lengths();
        int longest = longestKey;
        for (int row = 0; row < size; row++) {
            Entries.put(target, count + row, KeyBytes.prefix(keys, row), references[row]);
            longest = Math.max(longest, lengths[row]);
        }
        longestKey = longest;
        count += size;
    }

    private boolean makeRoom(int more, boolean required) {
        if (count + more > MAX_RUN_ROWS) {
            seal();
        }
        long needed = (long) (count + more) * Entries.BYTES;
        if (needed <= entries.size()) {
            return true;
        }
        long size = Long.highestOneBit(2 * needed - 1);
        if (!tryGrowScratch(size)) {
            return false;
        }
        Block grown = required ? memory.allocate(size) : memory.tryAllocate(size);
        if (grown == null) {
            return false;
        }
        Entries.copy(entries, grown, 0, count);
        memory.free(entries);
        entries = grown;
        return true;
    }

    private boolean tryGrowScratch(long size) {
        if (size <= Math.max(scratch.size(), (long) BucketSort.MAX_ENTRIES * Entries.BYTES)) {
            return true;
        }
        Block grown = memory.tryAllocate(size);
        if (grown != null) {
            freeScratch();
            scratch = grown;
        }
        return grown != null;
    }
}
