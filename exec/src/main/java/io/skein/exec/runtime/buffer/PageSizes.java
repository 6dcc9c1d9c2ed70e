package io.skein.exec.runtime.buffer;

import io.skein.core.memory.MemoryAccount;

/** How large the next page of a growing store is. */
final class PageSizes {
    private static final long SMALLEST = 1 << 10;
    private static final long LARGEST = 2 << 20;

    private PageSizes() {}

    /** Pages double, so that a few rows take little, up to a size whose unused end is a small part of the limit. */
    static long next(long held, long needed, MemoryAccount memory) {
        long wanted = Long.highestOneBit(Math.max(SMALLEST, Math.min(held, Math.min(LARGEST, memory.limit() / 16))));
        return needed > LARGEST ? needed : Math.max(wanted, Long.highestOneBit(2 * needed - 1));
    }
}
