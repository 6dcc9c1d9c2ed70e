package io.skein.exec.operator.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;

/**
 * The least few summaries that each group has seen. They form a heap with the greatest on top, and a row with a greater
 * summary than that cannot be among its group's first. A new heap is full of the greatest long, which excludes no row.
 */
final class GroupCutoffs {
    private final int count;
    private final boolean distinct;
    private final MemoryAccount memory;
    private Block heaps = Block.EMPTY;
    private long filled;

    /** @param distinct whether equal summaries count once */
    GroupCutoffs(int count, boolean distinct, MemoryAccount memory) {
        this.count = count;
        this.distinct = distinct;
        this.memory = memory;
    }

    /** Adds heaps until there are so many, unless memory is refused. */
    boolean tryGrowTo(int groups) {
        long bytes = heapOf(groups);
        if (bytes > heaps.size()) {
            Block larger = memory.tryAllocate(Long.highestOneBit(2 * bytes - 1));
            if (larger == null) {
                return false;
            }
            heaps.copyTo(0, larger, 0, filled);
            memory.free(heaps);
            heaps = larger;
        }
        for (; filled < bytes; filled += Long.BYTES) {
            heaps.putLong(filled, Long.MAX_VALUE);
        }
        return true;
    }

    /** Lists the rows that do not come after their group's cutoff, and returns how many. */
    int select(long[] groups, long[] summaries, int size, int[] rows) {
        Block block = heaps;
        int kept = 0;
        for (int row = 0; row < size; row++) {
            rows[kept] = row;
            kept += summaries[row] <= block.getLong(heapOf(groups[row])) ? 1 : 0;
        }
        return kept;
    }

    /** Enters the listed rows in their heaps. Those that fail a cutoff by then leave the list. Returns how many stay. */
    int tighten(long[] groups, long[] summaries, int[] rows, int listed) {
        int kept = 0;
        for (int i = 0; i < listed; i++) {
            int row = rows[i];
            long heap = heapOf(groups[row]);
            long summary = summaries[row];
            long cutoff = heaps.getLong(heap);
            rows[kept] = row;
            kept += summary <= cutoff ? 1 : 0;
            if (summary < cutoff && !(distinct && contains(heap, summary))) {
                replaceTop(heap, summary);
            }
        }
        return kept;
    }

    private void replaceTop(long heap, long summary) {
        int hole = 0;
        for (int child = 1; child < count; child = 2 * hole + 1) {
            if (child + 1 < count && get(heap, child + 1) > get(heap, child)) {
                child++;
            }
            if (get(heap, child) <= summary) {
                break;
            }
            set(heap, hole, get(heap, child));
            hole = child;
        }
        set(heap, hole, summary);
    }

    private boolean contains(long heap, long summary) {
        for (int place = 0; place < count; place++) {
            if (get(heap, place) == summary) {
                return true;
            }
        }
        return false;
    }

    private long get(long heap, int place) {
        return heaps.getLong(heap + (long) place * Long.BYTES);
    }

    private void set(long heap, int place, long summary) {
        heaps.putLong(heap + (long) place * Long.BYTES, summary);
    }

    private long heapOf(long group) {
        return group * count * Long.BYTES;
    }
}
