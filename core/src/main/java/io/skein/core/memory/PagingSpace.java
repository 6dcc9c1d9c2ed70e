package io.skein.core.memory;

import org.jspecify.annotations.Nullable;

/** The files that hold those blocks of a tree of accounts which the budget has no room for. The tree's root guards it. */
final class PagingSpace {
    private static final long SMALLEST_FILE_BYTES = 256 << 10;
    private static final long LARGEST_SPARE_BYTES = 4 << 20;
    private static final long USUAL_FILE_BYTES = 32 << 20;

    private final MemoryBudget budget;
    private @Nullable PagingFile current;
    private long fileBytes;
    private long bytes;

    PagingSpace(MemoryBudget budget) {
        this.budget = budget;
    }

    /** The size of the blocks that lie here. */
    long bytes() {
        return bytes;
    }

    /** A block with arbitrary contents. */
    Block allocate(long size) {
        PagingFile file = current != null && current.hasRoom(size) ? current : addFile(size);
        bytes += size;
        budget.addPaged(size);
        return new Block(file.take(size), size, file);
    }

    void free(PagingFile file, long address, long size) {
        bytes -= size;
        budget.addPaged(-size);
        file.give(address, size);
        if (file != current) {
            removeIfEmpty(file);
        } else if (file.isEmpty() && file.size() > LARGEST_SPARE_BYTES) {
            trim();
        }
    }

    /** Removes the file that is kept for the next block, if it has none. */
    void trim() {
        PagingFile last = current;
        if (last != null) {
            current = null;
            removeIfEmpty(last);
        }
    }

    private PagingFile addFile(long size) {
        if (size > PagingFile.LARGEST_BYTES) {
            throw budget.exhausted(size);
        }
        trim();
        // Each file is a mapping, of which a process has only so many, so the files grow with the space.
        long largest =
                Math.min(Math.max(USUAL_FILE_BYTES, PagingFile.aligned(fileBytes / 64)), PagingFile.LARGEST_BYTES);
        long usual = Math.min(Math.max(fileBytes, SMALLEST_FILE_BYTES), largest);
        PagingFile file = new PagingFile(budget, Math.max(PagingFile.aligned(size), usual));
        fileBytes += file.size();
        current = file;
        return file;
    }

    private void removeIfEmpty(PagingFile file) {
        if (file.isEmpty()) {
            fileBytes -= file.size();
            file.close();
        }
    }
}
