package io.skein.core.function.aggregate;

import io.skein.core.host.HeapShare;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.WideNumerics;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The parts of states that vary in size. A chunk has a capacity, a length and its bytes, and is named by a reference
 * of at most 56 bits. One that is outgrown is replaced by one of twice the size, which bounds the waste.
 */
final class StateHeap {
    static final long NONE = 0;

    private static final int HEADER = 2 * Integer.BYTES;
    private static final int FIRST_PAGE = 1 << 10;
    private static final int LARGEST_PAGE = 1 << 18;

    private Block[] pages = {};
    private int pageCount;
    private @Nullable MemoryAccount memory;
    private int pageUsed;
    private long usedBytes;
    private int longestChunk;
    private boolean overdrawn;

    void open(MemoryAccount account) {
        memory = account;
    }

    long usedBytes() {
        return usedBytes;
    }

    int longestChunk() {
        return longestChunk;
    }

    boolean isOverdrawn() {
        return overdrawn;
    }

    Block page(long chunk) {
        return pages[(int) (chunk >>> Integer.SIZE)];
    }

    /** Where the chunk's bytes start in its page. They are padded to whole words. */
    static int start(long chunk) {
        return (int) chunk;
    }

    int length(long chunk) {
        return chunk == NONE ? 0 : page(chunk).getInt(start(chunk) - Integer.BYTES);
    }

    /** Gives a chunk, which may be {@link #NONE}, another length. Returns where it now is; its bytes stay. */
    long resize(long chunk, long length) {
        HeapShare.checkValue(length);
        long resized = chunk;
        int capacity = chunk == NONE ? -1 : page(chunk).getInt(start(chunk) - HEADER);
        if (length > capacity) {
            resized = allocate((int) Math.min(Math.max(length, 2L * capacity), HeapShare.VALUE_BYTES));
            if (chunk != NONE) {
                page(chunk).copyTo(start(chunk), page(resized), start(resized), length(chunk));
            }
        }
        page(resized).putInt(start(resized) - Integer.BYTES, (int) length);
        return resized;
    }

    /** Copies bytes that will never change, and so need no header. Returns what {@link #page} and {@link #start} take. */
    long append(byte[] data, int start, int length) {
        HeapShare.checkValue(length);
        long place = take(length);
        page(place).write(start(place), data, start, length);
        longestChunk = Math.max(longestChunk, length);
        return place;
    }

    long writeNumeric(long chunk, Numeric value) {
        byte[] bytes = WideNumerics.encode(value);
        long resized = resize(chunk, bytes.length);
        page(resized).write(start(resized), bytes, 0, bytes.length);
        return resized;
    }

    Numeric readNumeric(long chunk) {
        byte[] bytes = new byte[length(chunk)];
        page(chunk).read(start(chunk), bytes, 0, bytes.length);
        return WideNumerics.decode(bytes);
    }

    /** Drops all chunks. The first page stays, since a window clears its states for each row. */
    void clear() {
        dropPagesFrom(pageCount == 0 || pages[0].size() > FIRST_PAGE ? 0 : 1);
    }

    void release() {
        dropPagesFrom(0);
    }

    private void dropPagesFrom(int first) {
        while (pageCount > first) {
            Objects.requireNonNull(memory).free(pages[--pageCount]);
        }
        pageUsed = 0;
        usedBytes = 0;
        longestChunk = 0;
        overdrawn = false;
    }

    private long allocate(int bytes) {
        int capacity = (bytes + Long.BYTES - 1) & -Long.BYTES;
        long chunk = take(HEADER + capacity) + HEADER;
        page(chunk).putInt(start(chunk) - HEADER, capacity);
        longestChunk = Math.max(longestChunk, capacity);
        return chunk;
    }

    private long take(int bytes) {
        if (pageCount == 0 || bytes > pages[pageCount - 1].size() - pageUsed) {
            addPage(bytes);
        }
        long place = (long) (pageCount - 1) << Integer.SIZE | pageUsed;
        pageUsed += bytes;
        usedBytes += bytes;
        return place;
    }

    private void addPage(int needed) {
        long usual = Math.max(FIRST_PAGE, Math.min(Long.highestOneBit(usedBytes), LARGEST_PAGE));
        long bytes = Math.max(usual, needed);
        MemoryAccount account = Objects.requireNonNull(memory);
        Block page = account.tryAllocate(bytes);
        overdrawn |= page == null;
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount + 1);
        }
        pages[pageCount] = page == null ? account.allocate(bytes) : page;
        pageCount++;
        pageUsed = 0;
    }
}
