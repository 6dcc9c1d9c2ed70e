package io.skein.core.memory;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.agrona.BufferUtil;

/** A mapped temporary file in which blocks lie one after another. The system decides which of its pages are in memory. */
final class PagingFile {
    /** A mapping is indexed by an int. */
    static final long LARGEST_BYTES = Integer.MAX_VALUE & -(1 << 16);

    private static final int ALIGNMENT = 64;

    /** Linux gives a process 65,530 mappings, and the JVM dies if it finds none left for itself. */
    private static final int MOST_FILES = 8192;

    private static final AtomicInteger FILES = new AtomicInteger();

    private final UnnamedFile file;
    private final MappedByteBuffer mapping;
    private final long start;
    private long used;
    private int blocks;

    PagingFile(MemoryBudget budget, long bytes) {
        if (FILES.get() >= MOST_FILES) {
            throw budget.exhausted(bytes);
        }
        try {
            TemporaryFile.injectFault(budget);
            this.file = new UnnamedFile(budget.directory());
            this.mapping = mapOrClose(file, bytes);
        } catch (IOException e) {
            throw UnnamedFile.failure("map", budget.directory(), e);
        }
        this.start = BufferUtil.address(mapping);
        FILES.incrementAndGet();
    }

    /** The room that a block of this size takes. */
    static long aligned(long bytes) {
        return (bytes + ALIGNMENT - 1) & -ALIGNMENT;
    }

    long size() {
        return mapping.capacity();
    }

    boolean hasRoom(long bytes) {
        return aligned(bytes) <= size() - used;
    }

    boolean isEmpty() {
        return blocks == 0;
    }

    /** The address of a new block. */
    long take(long bytes) {
        long address = start + used;
        used += aligned(bytes);
        blocks++;
        return address;
    }

    /** Only room at the end is used again, which serves buffers that are held for a moment. */
    void give(long address, long bytes) {
        if (--blocks == 0) {
            used = 0;
        } else if (address + aligned(bytes) == start + used) {
            used = address - start;
        }
    }

    void close() {
        FILES.decrementAndGet();
        BufferUtil.free(mapping);
        file.close();
    }

    private static MappedByteBuffer mapOrClose(UnnamedFile file, long bytes) throws IOException {
        try {
            return file.map(bytes);
        } catch (IOException | RuntimeException | Error failure) {
            file.close();
            throw failure;
        }
    }
}
