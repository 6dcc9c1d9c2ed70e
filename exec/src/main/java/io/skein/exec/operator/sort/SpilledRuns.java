package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.TemporaryFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs that a sorter has written out, and the passes that make them few enough to be merged at once. */
final class SpilledRuns implements AutoCloseable {
    private static final int SMALLEST_FRAME = 4 << 10;
    private static final int LARGEST_FRAME = 256 << 10;
    private static final int WANTED_FAN_IN = 256;

    /** A merge takes this much whether or not it is granted, since it would need too many passes with less. */
    private static final long REQUIRED_BYTES = 32 << 10;

    private final KeyedRows keyed;
    private final MemoryAccount memory;

    private final List<FileRun> runs = new ArrayList<>();
    /** The runs that the current pass has yet to merge. */
    private final Deque<FileRun> unmerged = new ArrayDeque<>();

    private @Nullable TemporaryFile file;
    private @Nullable TemporaryFile previousFile;
    private @Nullable RunWriter writer;
    private int frameBytes;
    private long reserved;
    private boolean reduced;

    SpilledRuns(KeyedRows keyed, MemoryAccount memory) {
        this.keyed = keyed;
        this.memory = memory;
    }

    boolean isEmpty() {
        return runs.isEmpty();
    }

    /** The runs, for readers that are about to take the memory which has been set aside for them. */
    List<FileRun> handOver() {
        release();
        return runs;
    }

    long diskBytes() {
        return file == null ? 0 : file.size();
    }

    /** The memory that one reader of all the runs takes. */
    long bufferBytes() {
        return runs.stream().mapToLong(FileRun::bufferBytes).sum();
    }

    /** Starts to write runs that took so much memory, from which follows how much merging may count on. */
    void spill(List<MemoryRun> sorted, long heldBytes) {
        frameBytes =
                (int) Long.highestOneBit(Math.max(SMALLEST_FRAME, Math.min(LARGEST_FRAME, heldBytes / WANTED_FAN_IN)));
        write(sorted);
    }

    /** Goes on with the run that is being written; false if there is none. */
    boolean step() {
        if (writer == null) {
            return false;
        }
        if (!writer.step()) {
            runs.add(writer.finish());
            writer.close();
            writer = null;
        }
        return true;
    }

    /** Starts another merge, unless so many readers at once can each have a buffer for every run. */
    boolean reduce(int readers) {
        if (unmerged.isEmpty()) {
            closePreviousFile();
            reduced = reduced || runs.size() <= 2 || reserve(readers * bufferBytes());
            if (reduced) {
                return false;
            }
            unmerged.addAll(runs);
            runs.clear();
            previousFile = file;
            file = null;
        }
        List<FileRun> group = new ArrayList<>();
        long bytes = frameBytes;
        while (!unmerged.isEmpty()) {
            bytes += unmerged.element().bufferBytes();
            if (group.size() >= 2 && !reserve(bytes)) {
                break;
            }
            group.add(unmerged.remove());
        }
        release();
        write(group);
        return true;
    }

    @Override
    public void close() {
        if (writer != null) {
            writer.close();
            writer = null;
        }
        closePreviousFile();
        if (file != null) {
            file.close();
            file = null;
        }
        runs.clear();
        unmerged.clear();
        release();
        reduced = false;
    }

    private void write(List<? extends SortedRun> sources) {
        if (file == null) {
            file = memory.newFile();
        }
        writer = new RunWriter(keyed, sources, file, memory, frameBytes);
    }

    /** Raises what is set aside to so much, so that other participants do not count on the same memory. */
    private boolean reserve(long bytes) {
        if (bytes <= REQUIRED_BYTES) {
            return true;
        }
        boolean granted = memory.tryReserve(bytes - reserved);
        reserved = granted ? bytes : reserved;
        return granted;
    }

    private void release() {
        if (reserved > 0) {
            memory.release(reserved);
            reserved = 0;
        }
    }

    private void closePreviousFile() {
        if (previousFile != null) {
            previousFile.close();
            previousFile = null;
        }
    }
}
