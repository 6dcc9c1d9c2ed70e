package io.skein.core.memory;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;

/**
 * A file that is written at its end, read anywhere by any thread, and freed when closed. It may share an
 * {@link UnnamedFile} with others, so its bytes lie there in ranges, each twice as long as the one before.
 */
public final class TemporaryFile implements AutoCloseable {
    /** The most that is moved at a time, and the length of the first range. */
    private static final int TRANSFER_BYTES = 64 << 10;

    private final MemoryBudget budget;
    private final SpillObserver observer;
    private final UnnamedFile file;
    private long[] rangeStarts = {};
    private byte[] transfer = {};
    private long size;
    private boolean closed;

    TemporaryFile(MemoryBudget budget, SpillObserver observer) {
        this.observer = observer;
        this.budget = budget;
        try {
            injectFault(budget);
            this.file = budget.directory().spillFiles().acquire();
        } catch (IOException e) {
            throw UnnamedFile.failure("create", budget.directory(), e);
        }
    }

    static void injectFault(MemoryBudget budget) throws IOException {
        if (budget.strikes(Faults.Point.FILE)) {
            throw new IOException("injected fault");
        }
    }

    public synchronized long size() {
        return size;
    }

    /** Writes bytes at the end, and returns their position. */
    public synchronized long append(Block source, long offset, long bytes) {
        long position = size;
        byte[] chunk = transfer(bytes);
        try {
            injectFault(budget);
            for (long done = 0; done < bytes; ) {
                int length = lengthAt(position + done, bytes - done);
                source.read(offset + done, chunk, 0, length);
                file.write(placeOf(position + done), chunk, length);
                done += length;
            }
        } catch (IOException e) {
            throw UnnamedFile.failure("write to", budget.directory(), e);
        }
        size += bytes;
        observer.written(bytes);
        return position;
    }

    public synchronized void read(long position, Block target, long offset, long bytes) {
        Objects.checkFromIndexSize(position, bytes, size);
        byte[] chunk = transfer(bytes);
        try {
            injectFault(budget);
            for (long done = 0; done < bytes; ) {
                int length = lengthAt(position + done, bytes - done);
                file.read(placeOf(position + done), chunk, length);
                target.write(offset + done, chunk, 0, length);
                done += length;
            }
        } catch (IOException e) {
            throw UnnamedFile.failure("read from", budget.directory(), e);
        }
    }

    /** Never throws, since it runs while a statement is cleaned up. */
    @Override
    public synchronized void close() {
        if (!closed) {
            budget.directory().spillFiles().release(file);
            closed = true;
        }
        if (size > 0) {
            observer.closed(file.path(), size);
            size = 0;
        }
    }

    /** How many of the bytes that are left can be moved in one piece. */
    private static int lengthAt(long position, long left) {
        long toEndOfRange = startOfRange(rangeOf(position) + 1) - position;
        return (int) Math.min(Math.min(left, toEndOfRange), TRANSFER_BYTES);
    }

    private long placeOf(long position) {
        int range = rangeOf(position);
        if (range == rangeStarts.length) {
            rangeStarts = Arrays.copyOf(rangeStarts, range + 1);
            rangeStarts[range] = file.allocate((long) TRANSFER_BYTES << range);
        }
        return rangeStarts[range] + position - startOfRange(range);
    }

    private static int rangeOf(long position) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(position / TRANSFER_BYTES + 1);
    }

    private static long startOfRange(int range) {
        return ((1L << range) - 1) * TRANSFER_BYTES;
    }

    private byte[] transfer(long bytes) {
        if (transfer.length < Math.min(bytes, TRANSFER_BYTES)) {
            transfer = new byte[(int) Math.min(2 * bytes, TRANSFER_BYTES)];
        }
        return transfer;
    }
}
