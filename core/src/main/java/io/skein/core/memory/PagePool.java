package io.skein.core.memory;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jctools.queues.atomic.MpmcAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * Freed blocks that wait for their next use, by size. Memory fresh from the system costs a page fault for every 4 KB,
 * which is more than most operators spend on it.
 */
final class PagePool {
    private static final int SMALLEST_SHIFT = 16;
    private static final int LARGEST_SHIFT = 30;
    private static final int MOST_PAGES_OF_A_SIZE = 1 << 14;

    private final AtomicReferenceArray<@Nullable Queue<Long>> freePages = new AtomicReferenceArray<>(LARGEST_SHIFT + 1);
    private final AtomicLong pooledBytes = new AtomicLong();

    /** The address of a pooled page of exactly this size, or 0. */
    long take(long bytes) {
        Queue<Long> pages = isPooled(bytes) ? freePages.get(Long.numberOfTrailingZeros(bytes)) : null;
        Long address = pages == null ? null : pages.poll();
        if (address == null) {
            return 0;
        }
        pooledBytes.addAndGet(-bytes);
        return address;
    }

    void give(long address, long bytes) {
        if (isPooled(bytes) && keep(address, bytes)) {
            pooledBytes.addAndGet(bytes);
        } else {
            NativeMemory.free(address);
        }
    }

    /** Returns pages to the system, largest first, until at most this many bytes are left. */
    void shrinkTo(long bytes) {
        int shift = LARGEST_SHIFT;
        while (shift >= SMALLEST_SHIFT && pooledBytes.get() > bytes) {
            long address = take(1L << shift);
            if (address == 0) {
                shift--;
            } else {
                NativeMemory.free(address);
            }
        }
    }

    /** Pooling a page takes a little heap, and freeing one must not fail for want of that. */
    private boolean keep(long address, long bytes) {
        try {
            return pagesOf(Long.numberOfTrailingZeros(bytes)).offer(address);
        } catch (OutOfMemoryError full) {
            return false;
        }
    }

    private Queue<Long> pagesOf(int shift) {
        if (freePages.get(shift) == null) {
            int capacity = Math.min(MOST_PAGES_OF_A_SIZE, 1 << (LARGEST_SHIFT + 4 - shift));
            freePages.compareAndSet(shift, null, new MpmcAtomicArrayQueue<>(capacity));
        }
        return Objects.requireNonNull(freePages.get(shift));
    }

    private static boolean isPooled(long bytes) {
        return Long.bitCount(bytes) == 1 && bytes >= 1L << SMALLEST_SHIFT && bytes <= 1L << LARGEST_SHIFT;
    }
}
