package io.skein.core.memory;

import java.util.Arrays;

/**
 * Off-heap records that never move and are freed together. One thread allocates at a time; any may read a record whose
 * reference it has been handed safely. An arena that holds nothing costs nothing, and pages grow with its contents.
 */
public final class Arena {
    /** No record has this reference. */
    public static final long NONE = 0;

    private static final int FIRST_PAGE_BYTES = 1 << 10;
    private static final int LARGEST_PAGE_BYTES = 1 << 18;
    private static final Block[] NO_PAGES = {};

    private final MemoryAccount memory;
    private volatile Block[] pages = NO_PAGES;
    private int pageCount;
    private int used;
    private int capacity;
    private long bytes;

    public Arena(MemoryAccount memory) {
        this.memory = memory;
    }

    /** Where the record starts in its {@link #page}. */
    public static long offset(long reference) {
        return (int) reference;
    }

    /** The reference of a new record with arbitrary contents, aligned for longs. */
    public long allocate(int length) {
        int aligned = (length + Long.BYTES - 1) & -Long.BYTES;
        if (aligned > capacity - used) {
            addPage(aligned);
        }
        long reference = (long) pageCount << Integer.SIZE | used;
        used += aligned;
        return reference;
    }

    public Block page(long reference) {
        return pages[(int) (reference >>> Integer.SIZE) - 1];
    }

    public long bytes() {
        return bytes;
    }

    public void free() {
        for (int page = 0; page < pageCount; page++) {
            memory.free(pages[page]);
        }
    }

    private void addPage(int atLeast) {
        int size = Math.max(atLeast, (int) Math.min(Math.max(bytes, FIRST_PAGE_BYTES), LARGEST_PAGE_BYTES));
        Block[] more = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount + 2);
        more[pageCount] = memory.allocate(size);
        pages = more;
        pageCount++;
        used = 0;
        capacity = size;
        bytes += size;
    }
}
