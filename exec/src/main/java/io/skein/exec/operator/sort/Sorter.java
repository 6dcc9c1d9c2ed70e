package io.skein.exec.operator.sort;

import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.RowPicker;
import java.util.ArrayList;
import java.util.List;

/**
 * Sorts rows within an account's memory, spilling when that is refused. It serves one thread at a time.
 *
 * <p>{@link #add} batches, {@link #finish}, and read. A caller that must yield its thread uses {@link #offer} and
 * {@link #endInput} instead, and after each calls {@link #work} until that is false.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on sorting in the TPC-H benchmark.
 */
public final class Sorter implements AutoCloseable {
    /** Below this, a buffer grows whether or not memory is granted, since runs would be too short to be of use. */
    private static final long SMALLEST_RUN_BYTES = 16 << 10;

    private final KeyedRows keyed;
    private final MemoryAccount memory;
    private final Runnable checkCancelled;
    private final SortBuffer buffer;
    private final SpilledRuns spilled;
    private final RowPicker picker;
    private final List<SortedReader> readers = new ArrayList<>(1);
    private Spill spill = Spill.NONE;
    private Batch offered = Batch.END;
    private int taken;
    private int sliceRows = Batch.MAX_ROWS;
    private int finalReaders;
    private long rows;
    private long peakBytes;

    private enum Spill {
        NONE,
        DUE,
        WRITING
    }

    /** Several sorters may share one {@link KeyedRows}, so that {@link KeyRanges} can merge their runs. */
    public Sorter(KeyedRows keyed, MemoryAccount memory, Runnable checkCancelled) {
        this.keyed = keyed;
        this.memory = memory;
        this.checkCancelled = checkCancelled;
        this.buffer = new SortBuffer(keyed, memory);
        this.spilled = new SpilledRuns(keyed, memory);
        this.picker = new RowPicker(keyed.types());
    }

    /** Takes copies of up to {@link Batch#MAX_ROWS} rows. */
    public void add(Batch batch) {
        offer(batch);
        settle();
    }

    /** As {@link #add}, but the batch must stay as it is until {@link #work} is false. */
    public void offer(Batch batch) {
        settle();
        rows += batch.size();
        offered = batch;
        taken = 0;
        sliceRows = Math.min(Batch.MAX_ROWS, 2 * sliceRows);
    }

    /** Says that all rows have been added, and how many readers at once will merge its runs. */
    public void endInput(int concurrentReaders) {
        settle();
        finalReaders = concurrentReaders;
        buffer.seal();
        if (hasSpilled() && !buffer.runs().isEmpty()) {
            scheduleSpill();
        }
    }

    /** Does a little of the sorting, spilling or merging that is due; false if none is. */
    public boolean work() {
        if (buffer.step() || spilled.step()) {
            return true;
        }
        if (spill == Spill.DUE) {
            buffer.freeScratch();
            spilled.spill(buffer.runs(), peakBytes);
            spill = Spill.WRITING;
            return true;
        }
        if (spill == Spill.WRITING) {
            buffer.clear();
            spill = Spill.NONE;
        }
        if (offered.hasRows()) {
            NotInlined.run(this::takeOffered);
            return true;
        }
        if (finalReaders == 0) {
            return false;
        }
        buffer.freeScratch();
        return spilled.reduce(finalReaders);
    }

    /** Ends the input and does all the work that is left. */
    public void finish() {
        endInput(1);
        settle();
    }

    /** Reads a finished sorter from its first row. The reader is closed with the sorter. */
    public SortedReader reader(int batchSize) {
        SortedReader reader = new SortedReader(keyed, runs(), memory, (int) Math.max(1, Math.min(batchSize, rows)));
        readers.add(reader);
        return reader;
    }

    public long rows() {
        return rows;
    }

    public boolean hasSpilled() {
        return !spilled.isEmpty();
    }

    public long diskBytes() {
        return spilled.diskBytes();
    }

    /** Frees its memory and files. It is then empty, and may sort again. */
    @Override
    public void close() {
        readers.forEach(SortedReader::close);
        readers.clear();
        spilled.close();
        buffer.clear();
        spill = Spill.NONE;
        offered = Batch.END;
        finalReaders = 0;
        rows = 0;
        peakBytes = 0;
    }

    /** The memory that one reader takes for the runs that are in a file. */
    long bufferBytes() {
        return spilled.bufferBytes();
    }

    KeyedRows keyed() {
        return keyed;
    }

    List<? extends SortedRun> runs() {
        return hasSpilled() ? spilled.handOver() : buffer.runs();
    }

    /** Moves offered rows to the buffer. If memory is refused it spills, or tries fewer while the buffer has few. */
    private void takeOffered() {
        int count = Math.min(sliceRows, offered.size() - taken);
        boolean worthSpilling = buffer.rows() >= count && buffer.bytes() >= SMALLEST_RUN_BYTES;
        if (buffer.add(picker.pickRange(offered, taken, count), count == 1 && !worthSpilling)) {
            taken += count;
            offered = taken == offered.size() ? Batch.END : offered;
        } else if (worthSpilling) {
            scheduleSpill();
        } else {
            sliceRows = count / 2;
        }
    }

    private void scheduleSpill() {
        buffer.seal();
        peakBytes = Math.max(peakBytes, buffer.bytes());
        spill = Spill.DUE;
    }

    private void settle() {
        while (NotInlined.get(this::work)) {
            checkCancelled.run();
        }
    }
}
